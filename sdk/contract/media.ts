import { z } from 'zod';
import type { MediaStatus } from '../model/media/media.ts';
import type { TextEncoding } from '../model/text/text-file.ts';
import { uploadPath } from './fields.ts';
import { takes } from './operation.ts';

const measure = z.number().nonnegative().optional();

/**
 * Files. Pictures and videos are uploaded to a path, processed, and then used by that path in
 * stories, prizes and messages.
 */
export const mediaOperations = {
  /**
   * Get an upload's status. Asking starts the file's processing, if nothing has. Ask again until it
   * is `ready` or `failed`.
   */
  getMedia: takes(
    z.strictObject({
      /** The path that the file was uploaded to. */
      path: uploadPath,
    }),
  ).returns<MediaStatus>(),

  /** Process an upload again. Does what `getMedia` does, and also tries a failed file again. */
  transcode: takes(
    z.strictObject({
      /** The path that the file was uploaded to. */
      path: uploadPath,
      /** It is accepted and ignored, because the server measures the video itself. */
      duration: measure,
      /** It is accepted and ignored, because the server measures the video itself. */
      width: measure,
      /** It is accepted and ignored, because the server measures the video itself. */
      height: measure,
    }),
  ).returns<MediaStatus>(),

  /**
   * Guess a text file's encoding. Says how to read a file of captions or coupon codes. It stores
   * nothing.
   */
  guessEncoding: takes(
    z.strictObject({
      /**
       * The start of the file, in base 64.
       * @example "Q2Fm6SBhdSBsYWl0"
       */
      sample: z.base64(),
    }),
  ).returns<{
    /** The encoding to read the file in. */
    encoding: TextEncoding;
  }>(),
};

/** What the upload protocol answers once it has a whole file. */
export interface UploadedObject {
  /**
   * The upload's path, by which other calls name the file.
   * @format upload-path
   */
  name: string;
  /**
   * The bucket that the request named.
   * @example "storylens"
   */
  bucket: string;
  /**
   * It changes when the same path is uploaded again.
   * @example "1809162000000"
   */
  generation: string;
  /**
   * The file's size in bytes, written as text.
   * @example "482113"
   */
  size: string;
  /**
   * The file's media type, as the server found it.
   * @example "image/jpeg"
   */
  contentType: string;
  /**
   * When it was uploaded, in ISO 8601.
   * @example "2027-05-01T09:00:00.000Z"
   */
  timeCreated: string;
  /**
   * The same as `timeCreated`.
   * @example "2027-05-01T09:00:00.000Z"
   */
  updated: string;
}
