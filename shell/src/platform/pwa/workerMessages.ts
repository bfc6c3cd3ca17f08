/** From the worker to its pages: time to check the push subscription. */
export const SW_ACTIVATED = 'SW_ACTIVATED';

/** From the worker to one page: a notification was clicked, go to its `url`. */
export const OPEN_PAGE = 'OPEN_PAGE';
