// The templates are working connectors, so their own tests run here as they will in a new package.
import '../templates/sink/test/sink.test.ts';
import '../templates/source/test/source.test.ts';
