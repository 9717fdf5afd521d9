import { testSink } from '@metaferry/testkit';
import { htmlSink } from '../src/index.ts';

testSink(htmlSink);
