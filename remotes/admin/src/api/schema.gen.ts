// Generated from openapi/ by "npm run generate". Do not edit.

export interface paths {
    "/releases": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Each remote with its releases, newest first. A remote's token sees that remote only. */
        get: operations["listReleases"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/releases/{remote}/promote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a release live, if it passes the gate */
        post: operations["promoteRelease"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/releases/{remote}/rollback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Return to the release that was live before this one */
        post: operations["rollBackRelease"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/releases/{remote}/unpin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Follow the bundled build again. A remote without one goes offline. */
        post: operations["unpinRemote"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/releases/{remote}/previews": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A signed link that runs a release in the browser that opens it */
        post: operations["createReleasePreview"];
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
        Failure: {
            /** @description A sentence for a person. */
            error: string;
            /** @description A stable name for a program. */
            code: string;
        };
        /** Format: date-time */
        Instant: string;
        /** @description Why the gate would refuse the release today. Empty when it fits. */
        ReleaseProblems: string[];
        /** @enum {string} */
        ReleaseFailureKind: "load" | "timeout" | "integrity" | "crash";
        ReleaseSummary: {
            version: string;
            /** @description Bytes in all its files. */
            size: number;
            publishedAt: components["schemas"]["Instant"];
            /** @description Null for a build that came with the server. */
            publishedBy: string | null;
            /** Format: date-time */
            lastLiveAt: string | null;
            problems: components["schemas"]["ReleaseProblems"];
            failures: {
                kind: components["schemas"]["ReleaseFailureKind"];
                count: number;
                /** @description From the latest report. */
                message: string;
                lastAt: components["schemas"]["Instant"];
            }[];
        };
        RemoteReleases: {
            name: string;
            /** @description The version that browsers get. */
            live: string | null;
            /** @description The team's choice. It differs from `live` when it no longer passes the gate. */
            pinned: string | null;
            bundled: string | null;
            rollbackTo: string | null;
            releases: components["schemas"]["ReleaseSummary"][];
        };
        RemoteName: string;
        ReleaseVersion: string;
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
        /** @description The versions live before and after; null for none. */
        LiveReleaseChange: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": {
                    previous: string | null;
                    live: string | null;
                };
            };
        };
    };
    parameters: {
        Remote: components["schemas"]["RemoteName"];
    };
    requestBodies: {
        ReleaseChoice: {
            content: {
                "application/json": {
                    version: components["schemas"]["ReleaseVersion"];
                };
            };
        };
    };
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    listReleases: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The remotes, by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        remotes: components["schemas"]["RemoteReleases"][];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    promoteRelease: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                remote: components["parameters"]["Remote"];
            };
            cookie?: never;
        };
        requestBody: components["requestBodies"]["ReleaseChoice"];
        responses: {
            200: components["responses"]["LiveReleaseChange"];
            default: components["responses"]["Failure"];
        };
    };
    rollBackRelease: {
        parameters: {
            query?: {
                /** @description Refuse unless this version is live, so that two people do not roll back twice. */
                from?: components["schemas"]["ReleaseVersion"];
            };
            header?: never;
            path: {
                remote: components["parameters"]["Remote"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["LiveReleaseChange"];
            default: components["responses"]["Failure"];
        };
    };
    unpinRemote: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                remote: components["parameters"]["Remote"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["LiveReleaseChange"];
            default: components["responses"]["Failure"];
        };
    };
    createReleasePreview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                remote: components["parameters"]["Remote"];
            };
            cookie?: never;
        };
        requestBody: components["requestBodies"]["ReleaseChoice"];
        responses: {
            /** @description The link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description A path on the club's site. */
                        path: string;
                        expiresAt: components["schemas"]["Instant"];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
}
