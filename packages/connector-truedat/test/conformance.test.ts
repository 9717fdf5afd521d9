import { testSink, testSource } from '@metaferry/testkit';
import { truedatSink, truedatSource } from '../src/index.ts';
import { SHOP } from './fixtures.ts';

testSource(truedatSource, { files: SHOP });
testSink(truedatSink, { with: { relationTypes: ['MAINTAINS', 'orders'] }, readBack: { use: truedatSource } });
