import { storedRecord } from "../../storage/matches";
import { dropReviewOfOtherRecord } from "../../storage/staleReviews";
import { getFile, isCode } from "../api";

/** A finished match's record: from the server for a table's code, and else from this device. */
export async function recordOf(idOrCode: string): Promise<string> {
  if (!isCode(idOrCode)) return storedRecord(idOrCode);
  const response = await getFile("matches/{code}/record", { path: { code: idOrCode } });
  const record = await response.text();
  await dropReviewOfOtherRecord(idOrCode, record);
  return record;
}
