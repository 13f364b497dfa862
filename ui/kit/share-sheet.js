/**
 * Opens the system's share sheet.
 * @param {ShareData} data
 * @returns {Promise<'shared' | 'cancelled' | 'refused'>} `refused` where there is no such sheet, too
 */
export async function openShareSheet(data) {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    // The player has closed the sheet, or a double tap has found it open.
    const isCancelled =
      error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
    return isCancelled ? 'cancelled' : 'refused';
  }
}
