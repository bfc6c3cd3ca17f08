export { type ApiCall, type CannedAnswers, failure, offline, pending } from './cannedApi';
export { createTestHost, type TestHost, type TestHostOptions } from './createTestHost';
export { renderWithHost } from './renderWithHost';
export { sampleUser } from './sampleUser';
export { withHost } from './withHost';
