import { defineStore } from '@metaferry/core';
import { landingIn } from '@metaferry/object-store';
import { isContainerUrl, protectToken } from './address.ts';

export const azureStore = defineStore({
  name: 'azure',
  summary: 'Azure Blob Storage, for an out that is the URL of a container with its SAS token',
  accepts: isContainerUrl,
  async open(url, context) {
    protectToken(url, context.hideSecret);
    const { azureBucket } = await import('./bucket.ts');
    return landingIn(azureBucket(url), url, context);
  },
});

export default [azureStore];
