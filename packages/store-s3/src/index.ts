import { defineStore } from '@metaferry/core';
import { landingIn } from '@metaferry/object-store';

export const s3Store = defineStore({
  name: 's3',
  summary: 'Amazon S3 and compatible stores, for an out like s3://bucket/folder',
  accepts: (url) => url.protocol === 's3:',
  async open(url, context) {
    const { s3Bucket } = await import('./bucket.ts');
    return landingIn(s3Bucket(url), url, context);
  },
});

export default [s3Store];
