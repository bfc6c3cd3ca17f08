// Generated from openapi/ by "npm run generate". Do not edit.

export interface paths {
    "/place": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The board's size and pace, and the caller's allowance */
        get: operations["getPlace"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place/board": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The picture */
        get: operations["getPlaceBoard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place/changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What changed after a version of the picture */
        get: operations["listPlaceChanges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place/pixels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who placed a pixel */
        get: operations["getPlacePixel"];
        put?: never;
        /**
         * Place a pixel
         * @description Placing the colour that a pixel has costs nothing and changes nothing. The answer is 409 with
         *     `no_pixels_left` or `board_frozen`.
         */
        post: operations["placePixel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place/timelapse": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How the picture came about, without what was reverted */
        get: operations["getPlaceTimelapse"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place/reverts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Revert a person's pixels
         * @description Each pixel of theirs that still shows goes back to the last colour that someone else gave it.
         *     The answer is 403 for anyone else of the caller's rank or above.
         */
        post: operations["revertPlaceUser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place/area-reverts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Put an area back as it was */
        post: operations["revertPlaceArea"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place/freeze": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Freeze the board, or open it again */
        put: operations["freezePlace"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change the board's size or pace
         * @description The top left corner stays put. What a smaller size cuts off comes back with a larger one.
         */
        patch: operations["changePlaceSettings"];
        trace?: never;
    };
    "/place/archives": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Past boards, newest first */
        get: operations["listPlaceArchives"];
        put?: never;
        /** Archive the board and start a blank one */
        post: operations["archivePlace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place/archives/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a past board */
        delete: operations["deletePlaceArchive"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place/archives/{id}/board": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A past board's picture */
        get: operations["getPlaceArchiveBoard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place/archives/{id}/timelapse": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How a past board came about */
        get: operations["getPlaceArchiveTimelapse"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @description Counted from 0 at the top left. It must be on the board. */
        PlaceCoordinate: number;
        PlacePixel: {
            x: components["schemas"]["PlaceCoordinate"];
            y: components["schemas"]["PlaceCoordinate"];
            /** @description An index into the palette. */
            color: number;
        };
        PlaceAllowance: {
            pixels_left: number;
            /**
             * Format: date-time
             * @description Null while the caller holds as many as they can.
             */
            next_pixel_at: string | null;
        };
        PlaceState: components["schemas"]["PlaceAllowance"] & {
            width: number;
            height: number;
            /** @description Colours as `#rrggbb`. An unpainted pixel has the first. */
            palette: string[];
            seconds_per_pixel: number;
            max_pixels: number;
            frozen: boolean;
            version: number;
        };
        /** @description Painted onto the version before it, these pixels give this version. */
        PlaceChange: {
            version: number;
            pixels: components["schemas"]["PlacePixel"][];
        };
        PlaceCatchUp: {
            /** @description Null after a revert, a new size or over 500 changes. Fetch the board then. */
            changes: components["schemas"]["PlaceChange"][] | null;
        };
        PlacePixelOrigin: {
            color: number;
            /**
             * Format: date-time
             * @description Null for an unpainted pixel.
             */
            placed_at: string | null;
            /** @description Null for an unpainted pixel, and for a caller outside the Discord server. */
            placed_by: {
                /** @description Null for a deleted account. */
                id: number | null;
                name: string;
                /** @description For a moderator who may revert this person, how many pixels that would take back. */
                pixels_showing?: number;
            } | null;
        };
        PlaceUserRevert: {
            user_id: components["schemas"]["Id"];
        };
        PlaceAreaRevert: {
            x: components["schemas"]["PlaceCoordinate"];
            y: components["schemas"]["PlaceCoordinate"];
            width: number;
            height: number;
            /** @description How far to go back. Null clears the area. */
            minutes: number | null;
        };
        PlaceRevert: {
            /** @description How many of the board's pixels were taken back. */
            reverted: number;
        };
        PlaceFreeze: {
            frozen: boolean;
        };
        PlaceSettingsChange: {
            width?: number;
            height?: number;
            seconds_per_pixel?: number;
            max_pixels?: number;
            expected?: components["schemas"]["Expected"];
        };
        PlaceArchiveRequest: {
            name: string;
        };
        PlaceArchive: {
            id: number;
            name: string;
            width: number;
            height: number;
            /** @description The length of its time-lapse. */
            placements: number;
            artists: number;
            archived_at: components["schemas"]["Instant"];
        };
        PlaceArchives: {
            archives: components["schemas"]["PlaceArchive"][];
        };
        Failure: {
            /** @description A sentence for a person. */
            error: string;
            /** @description A stable name for a program. */
            code: string;
            /** @description The path of the refused field, as in `questions.0.label`. */
            field?: string;
            /** @description With `suspended`, the moderator's words. */
            reason?: string;
            /** @description With `suspended`, the last day. */
            until?: string | null;
            /** @description With `edit_conflict`, the saved value of each such field, by its path. */
            conflicts?: {
                [key: string]: unknown;
            };
        };
        Id: number;
        /**
         * @description What the editor saw in each field that they change, in the body's own shape. If another
         *     value has been saved there since, the answer is 409 `edit_conflict`. A server with this
         *     capability also takes an `Idempotency-Key` on every write of a signed-in user.
         */
        Expected: {
            [key: string]: unknown;
        };
        /** Format: date-time */
        Instant: string;
    };
    responses: {
        /**
         * @description 400 bad input, 401 signed out, 403 not allowed, 404 unknown, 409 a club rule or a race,
         *     413 too large, 429 too fast, 502 Discord failed, 503 the database is away.
         */
        Failure: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Failure"];
            };
        };
        /** @description Done. */
        Success: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": {
                    success: boolean;
                };
            };
        };
    };
    parameters: {
        Id: components["schemas"]["Id"];
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getPlace: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The board's state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlaceState"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getPlaceBoard: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A palette index for each pixel, row by row. */
            200: {
                headers: {
                    /** @description The version of these bytes. */
                    "Place-Version"?: number;
                    /** @description The length of a row. */
                    "Place-Width"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listPlaceChanges: {
        parameters: {
            query: {
                after: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The pixels to paint, in order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlaceCatchUp"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getPlacePixel: {
        parameters: {
            query: {
                x: number;
                y: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The pixel. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlacePixelOrigin"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    placePixel: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlacePixel"];
            };
        };
        responses: {
            /** @description What the caller has left. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlaceAllowance"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getPlaceTimelapse: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Three big-endian 16-bit numbers for each placement, oldest first, which are x, y and colour. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    revertPlaceUser: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlaceUserRevert"];
            };
        };
        responses: {
            /** @description What was reverted. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlaceRevert"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    revertPlaceArea: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlaceAreaRevert"];
            };
        };
        responses: {
            /** @description What was reverted. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlaceRevert"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    freezePlace: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlaceFreeze"];
            };
        };
        responses: {
            /** @description The board's state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlaceState"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    changePlaceSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlaceSettingsChange"];
            };
        };
        responses: {
            /** @description The board's state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlaceState"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listPlaceArchives: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All of them, which is 50 at most. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlaceArchives"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    archivePlace: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlaceArchiveRequest"];
            };
        };
        responses: {
            /** @description The archived board. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlaceArchive"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    deletePlaceArchive: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    getPlaceArchiveBoard: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A palette index for each pixel, row by row. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getPlaceArchiveTimelapse: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Three big-endian 16-bit numbers for each placement, oldest first, which are x, y and colour. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
}
