/** In bytes. It stands apart so that a caller can refuse a file without loading the readers. */
export const LARGEST_FILE = 1_000_000;
