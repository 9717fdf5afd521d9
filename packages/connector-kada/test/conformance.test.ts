import { testSink } from '@metaferry/testkit';
import { kadaSink, kadaSource } from '../src/index.ts';

testSink(kadaSink, { readBack: { use: kadaSource }, runs: 60 });
