export { type Files, filesIn, folderWith } from './folders.ts';
