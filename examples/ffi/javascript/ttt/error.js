/** @import { ErrorCode } from "./constants.js" */

/** A call that was refused. */
export class TttError extends Error {
  /**
   * @param {ErrorCode} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.name = "TttError";
    /** The name of a TTT_E_* code in ttt.h, such as "OCCUPIED". */
    this.code = code;
  }
}
