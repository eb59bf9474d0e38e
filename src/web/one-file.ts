/** Whether this is the build that is one file, which has no server and no address that others could open. */
export const IS_ONE_FILE = import.meta.env.MODE === 'one-file';
