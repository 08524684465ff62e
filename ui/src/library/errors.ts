import type { LibraryError } from '../backend/bindings';

export function libraryErrorText(error: LibraryError): string {
  return error.code;
}
