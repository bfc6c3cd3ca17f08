// Generated from openapi/ by "npm run generate". Do not edit.

export interface paths {
    "/user/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Another user, as far as they show themselves to the caller */
        get: operations["getUserById"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/moderation/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The people whose open reports wait on the caller, longest wait first */
        get: operations["listOpenReports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the events that have not been confirmed */
        get: operations["listEvents"];
        put?: never;
        /** Create an event, or one a week */
        post: operations["createEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/agenda": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the list of events a page at a time */
        get: operations["getAgenda"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/mine": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the coming events that one has joined, and what one has to confirm */
        get: operations["getOwnEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find events by their words, past ones too */
        get: operations["searchEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/month": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the events that touch a month */
        get: operations["getEventMonth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/drafts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the drafts */
        get: operations["listDrafts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make drafts of a spreadsheet's rows */
        post: operations["importEvents"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/template.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download a spreadsheet to fill in and import */
        get: operations["getImportTemplate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/figures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count events held, turnout and members */
        get: operations["getFigures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/figures.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download the figures for a spreadsheet */
        get: operations["exportFigures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Join an event, or its waitlist when it is full */
        post: operations["joinEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Leave an event or its waitlist */
        delete: operations["leaveEvent"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/covers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload a picture for an event
         * @description It is deleted unless an event takes it as its `cover` within a minute.
         */
        post: operations["uploadCover"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/publish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Publish drafts together, in one announcement
         * @description An event that is published already is left as it is.
         */
        post: operations["publishEvents"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one event, also after it was confirmed */
        get: operations["getEvent"];
        put?: never;
        /** Confirm a passed event and pay its attendees XP */
        post: operations["confirmEvent"];
        /** Delete an event */
        delete: operations["deleteEvent"];
        options?: never;
        head?: never;
        /**
         * Edit an event
         * @description Fields that are left out stay as they are. With `following`, the later dates of its series get the fields that are sent, and a new date moves each by as many days.
         */
        patch: operations["updateEvent"];
        trace?: never;
    };
    "/zephyr/events/{id}/answers": {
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
        /** Change one's answers, until the event starts */
        patch: operations["changeAnswers"];
        trace?: never;
    };
    "/zephyr/events/{id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Write to everyone who is coming
         * @description They are notified, and the message stays on the event's page for them. An event has 50 at most.
         */
        post: operations["messageAttendees"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/{id}/tickets/{ticket}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find out whose ticket this is */
        get: operations["readTicket"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/{id}/attendees.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download attendees and waitlist, with answers and seats */
        get: operations["exportAttendees"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/{id}/attendees": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List attendees and waitlist, with their answers */
        get: operations["listGuests"];
        put?: never;
        /**
         * Add someone who came without signing up
         * @description Works from the day of the event until it is confirmed, whatever its capacity.
         */
        post: operations["addWalkIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/{id}/attendees/{userId}/check-in": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Check someone in at the door
         * @description Works from the first day of the event until it is confirmed.
         */
        put: operations["checkInGuest"];
        post?: never;
        /** Take a check-in back */
        delete: operations["undoGuestCheckIn"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/{id}/attendees/{userId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Give someone a place, and tell them
         * @description Whatever the capacity, and ahead of the waitlist.
         */
        put: operations["givePlace"];
        post?: never;
        /** Remove an attendee */
        delete: operations["removeAttendee"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/people": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find a walk-in by name */
        get: operations["findPeople"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/{id}/calendar.ics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download one event for a calendar app */
        get: operations["getEventCalendar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/{id}/seats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read an event's seat plan */
        get: operations["getSeats"];
        /** Draw or redraw an event's room */
        put: operations["drawSeats"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/{id}/seats/{seatId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take a seat as an attendee, giving up any other */
        post: operations["takeSeat"];
        /** Give up one's seat */
        delete: operations["freeSeat"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/{id}/seats/{seatId}/holder": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Give a free seat to an attendee, or free a taken one */
        put: operations["assignSeat"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/seat-plans": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the events that have a plan and have not ended */
        get: operations["listSeatPlans"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/rooms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the events whose room can be reused */
        get: operations["listRooms"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/calendar.ics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Subscribe to the club's events */
        get: operations["getClubCalendar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/feed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the address of one's private feed */
        get: operations["getFeed"];
        put?: never;
        /** Make a private feed address, revoking the previous one */
        post: operations["createFeed"];
        /** Revoke one's private feed */
        delete: operations["revokeFeed"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/feed.ics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Subscribe to one person's events and reservations */
        get: operations["getPrivateCalendar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reservations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List one's own reservations, and those of one's teams */
        get: operations["listReservations"];
        put?: never;
        /** Reserve equipment for a training day */
        post: operations["createReservation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reservations/date": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read what is left on a day, and who has booked */
        get: operations["getDayAvailability"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reservations/calendar/notraining": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the closed days, from this week on */
        get: operations["listNoTrainingDates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reservations/calendar/available": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read what is left on the open training days of the next five weeks */
        get: operations["getCalendarAvailability"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reservations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Cancel one's own reservation */
        delete: operations["cancelReservation"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reservations/{id}/payment": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read what a refund is worked out from
         * @description For the reservation's holder and the board.
         */
        get: operations["getPayment"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reservations/admin/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Cancel someone else's reservation, with a refund
         * @description The caller's own is cancelled by the holder's rule.
         */
        delete: operations["cancelReservationAsBoard"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/rules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the club's rules for training */
        get: operations["getRules"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change the club's rules
         * @description A key that is left out stays, at any depth, and `slots` is replaced whole. No reservation is cancelled and no token is taken.
         */
        patch: operations["updateRules"];
        trace?: never;
    };
    "/zephyr/rules/reservations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List every coming reservation, and why it no longer fits the rules */
        get: operations["listComingReservations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reservations/{id}/check-in": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check in to a reservation
         * @description For its holder, its team and the board, from half an hour before the start. Checking in twice changes nothing.
         */
        post: operations["checkIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reports/no-shows": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the reservations that were released because nobody checked in */
        get: operations["listNoShows"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/teams": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List one's teams, or for the board all of them */
        get: operations["listTeams"];
        put?: never;
        /** Start a team, as its captain */
        post: operations["createTeam"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/teams/candidates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find people in the club's Discord server for a roster */
        get: operations["findTeammates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/teams/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Disband a team
         * @description For its captain and the board. Its standing bookings end, and other reservations stay with whoever made them.
         */
        delete: operations["deleteTeam"];
        options?: never;
        head?: never;
        /**
         * Rename a team, replace its roster or hand it over
         * @description For its captain and the board.
         */
        patch: operations["updateTeam"];
        trace?: never;
    };
    "/zephyr/teams/{id}/membership": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Leave a team */
        delete: operations["leaveTeam"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/standing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Grant a team a weekly slot for a term
         * @description It costs no tokens, and skips days that are closed, full or past.
         */
        post: operations["createStanding"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/standing/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** End a standing booking, and free its coming weeks */
        delete: operations["deleteStanding"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/schedule": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read whole weeks of training days in one call */
        get: operations["getSchedule"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/watches/{date}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask to be told when a place frees up
         * @description For a day that the caller could book, and equipment that is fully booked on it. The wait for each item ends with its notification, and all of it when the caller books that day.
         */
        post: operations["watchDay"];
        /** Stop waiting for a place */
        delete: operations["unwatchDay"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one's own token ledger */
        get: operations["getOwnLedger"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/tokens/holders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List everyone who holds tokens */
        get: operations["listTokenHolders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/tokens/holders/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a holder's token ledger */
        get: operations["getHolderLedger"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/tokens/holders/{id}/corrections": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add or take tokens, with a reason */
        post: operations["correctTokens"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/equipment": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List all equipment, retired too */
        get: operations["listEquipment"];
        put?: never;
        /** Add equipment */
        post: operations["createEquipment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/equipment/{id}": {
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
         * Rename, restock, retire or bring back equipment
         * @description Refused with `would_overbook` unless `cancel_reservations` lists every reservation that the change displaces. Those are cancelled and refunded, and their holders are told.
         */
        patch: operations["updateEquipment"];
        trace?: never;
    };
    "/zephyr/equipment/{id}/impact": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the reservations that a lower amount would displace */
        get: operations["previewStockChange"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/closures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the closures that have not ended */
        get: operations["listClosures"];
        put?: never;
        /**
         * Close one day or a range
         * @description Reservations on those days, from today on, are cancelled and refunded. Days that were closed already move to this closure.
         */
        post: operations["createClosure"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/closures/impact": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the reservations that a closure would cancel */
        get: operations["previewClosure"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/closures/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Reopen the days of a closure
         * @description Cancelled reservations do not come back, and days that have passed stay closed.
         */
        delete: operations["deleteClosure"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reports/cancellations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List same-day cancellations with their reasons */
        get: operations["listLateCancellations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reports/usage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count the units reserved, by day and equipment */
        get: operations["getUsage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reports/reservations.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download reservations, cancelled ones too, for a spreadsheet */
        get: operations["exportReservations"];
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
        /**
         * @description Hours and minutes in the club's zone. An end before the start is the next day.
         * @example 19:30
         */
        EventTime: string | null;
        EventCapacity: number | null;
        EventTitle: string;
        EventDescription: string;
        EventLocation: string;
        /** @description An http or https address; without a scheme, https. Empty or null for none. */
        EventFormLink: string | null;
        /**
         * Format: date
         * @description The last of several days, of which an event has 31 at most.
         */
        EventEndDate: string | null;
        EventHost: string | null;
        /** @description The address of a picture that was uploaded here. */
        EventCover: string | null;
        /** @enum {string} */
        DescriptionFormat: "text" | "markdown";
        EventQuestion: {
            id: components["schemas"]["Id"];
            label: string;
            required: boolean;
            choices?: string[];
        };
        /** @description Replaces the list. A question that is left out goes, with its answers. */
        AskedQuestions: {
            /** @description Left out when new. */
            id?: components["schemas"]["Id"];
            label: string;
            required?: boolean;
            /** @description The answer is one of these. Without any, it is free text. */
            choices?: string[];
        }[];
        /** @description By question id. One that is left out stays, and an empty one is taken back. */
        EventAnswers: {
            [key: string]: string;
        };
        EventMessage: {
            id: components["schemas"]["Id"];
            text: string;
            sentAt: components["schemas"]["Instant"];
        };
        Attendee: {
            name: string;
            user_id: number;
            /** @description The portrait of this person's partner, if they have one. */
            profile_picture?: string;
        };
        ClubEvent: {
            id: components["schemas"]["Id"];
            title: string;
            description: string;
            date: components["schemas"]["Day"];
            location: string;
            /** @description Null also when a closed event's link is withheld from a non-member. */
            formLink?: string | null;
            isOpenEvent: boolean;
            /** @description False while on the waitlist. */
            joined: boolean;
            attendeesCount: number;
            /** @description Sent to signed-in users, in order of joining. Empty for someone outside the club's Discord server, until they have joined. */
            attendee_users?: components["schemas"]["Attendee"][];
            /** @description Names alone, which a server may send in place of `attendee_users`. */
            attendees?: string[];
            startTime?: string | null;
            endTime?: string | null;
            capacity?: number | null;
            waitlistCount?: number;
            /** @description The caller's place on the waitlist, from 1. */
            waitlistPosition?: number | null;
            /** @description The event was created as one of a weekly series. */
            repeats?: boolean;
            confirmed?: boolean;
            /** @description How many unconfirmed events of its series come after it. Not in lists. */
            laterInSeries?: number;
            endDate?: string | null;
            draft?: boolean;
            cover?: components["schemas"]["EventCover"];
            host?: string | null;
            descriptionFormat?: components["schemas"]["DescriptionFormat"];
            /** @description How a Markdown description begins, as plain text. */
            summary?: string;
            /** @description A Markdown description as safe HTML. Not in lists. */
            descriptionHtml?: string;
            questions?: components["schemas"]["EventQuestion"][];
            /** @description The caller's own. Not in lists. */
            answers?: components["schemas"]["EventAnswers"];
            /** @description What an attendee's QR code holds. Not in lists. */
            ticket?: string;
            /** @description The caller has been checked in. Not in lists. */
            checkedIn?: boolean;
            /** @description For attendees and moderators, newest first. Not in lists. */
            messages?: components["schemas"]["EventMessage"][];
        };
        OwnEvents: {
            events: components["schemas"]["ClubEvent"][];
            /** @description For moderators and the board, if any event has ended and is not confirmed. */
            to_confirm?: {
                count: number;
                oldest: {
                    id: number;
                    title: string;
                };
            };
        };
        Agenda: {
            events: components["schemas"]["EventList"];
            page: number;
            pages: number;
            /** @description How many have not ended, on all pages together. */
            coming: number;
            /** @description How many wait to be confirmed. */
            ended: number;
        };
        /** @description An event at a glance. */
        EventListing: {
            id: components["schemas"]["Id"];
            title: string;
            date: components["schemas"]["Day"];
            endDate: components["schemas"]["EventEndDate"];
            startTime: components["schemas"]["EventTime"];
            endTime: components["schemas"]["EventTime"];
            location: string;
            draft: boolean;
            joined: boolean;
            attendeesCount: number;
        };
        EventListings: {
            events: components["schemas"]["EventListing"][];
            total: number;
        };
        FoundEvents: components["schemas"]["EventListings"] & {
            page: number;
            pages: number;
        };
        ImportRequest: {
            /** @description A CSV of up to 1 MB in base64. */
            file: string;
            /**
             * @description How to read 03/04/2027.
             * @enum {string}
             */
            date_order?: "dmy" | "mdy";
            dry_run?: boolean;
        };
        ImportedEvent: {
            /** @description As a spreadsheet numbers it. */
            row: number;
            /** @description Of the draft that was made. */
            id?: number;
            title: string;
            date: components["schemas"]["Day"];
            endDate?: components["schemas"]["EventEndDate"];
            startTime: components["schemas"]["EventTime"];
            endTime?: components["schemas"]["EventTime"];
            location: string;
            description: string;
            host?: components["schemas"]["EventHost"];
            capacity?: components["schemas"]["EventCapacity"];
            isOpenEvent: boolean;
            /** @description It is skipped, as another has its title, date and start. */
            duplicate: boolean;
        };
        ImportProblem: {
            row: number;
            message: string;
            /**
             * @description What would settle it.
             * @enum {string}
             */
            needs?: "date_order";
        };
        EventImport: {
            events: components["schemas"]["ImportedEvent"][];
            problems: components["schemas"]["ImportProblem"][];
            ignored_columns: string[];
        };
        RefusedImport: components["schemas"]["Failure"] & {
            events?: components["schemas"]["ImportedEvent"][];
            problems?: components["schemas"]["ImportProblem"][];
            ignored_columns?: string[];
        };
        Tally: {
            /** @description Published events that have ended. */
            events: number;
            /** @description Those of them that `sign_ups` and `came` leave out. */
            unconfirmed: number;
            sign_ups: number;
            came: number;
            active_members: number;
            new_members: number;
        };
        Figures: {
            total: components["schemas"]["Tally"];
            months: (components["schemas"]["Tally"] & {
                month: string;
            })[];
        };
        EventList: components["schemas"]["ClubEvent"][];
        /** @description The event is closed unless `isOpen` or `isOpenEvent` opens it. */
        NewEvent: {
            title: components["schemas"]["EventTitle"];
            description: components["schemas"]["EventDescription"];
            date: components["schemas"]["Day"];
            location: components["schemas"]["EventLocation"];
            formLink?: components["schemas"]["EventFormLink"];
            isOpen?: boolean;
            isOpenEvent?: boolean;
            startTime?: components["schemas"]["EventTime"];
            endTime?: components["schemas"]["EventTime"];
            capacity?: components["schemas"]["EventCapacity"];
            endDate?: components["schemas"]["EventEndDate"];
            draft?: boolean;
            host?: components["schemas"]["EventHost"];
            descriptionFormat?: components["schemas"]["DescriptionFormat"];
            questions?: components["schemas"]["AskedQuestions"];
            cover?: components["schemas"]["EventCover"];
            /** @description The event whose room it gets, with nobody in it. */
            seatsFrom?: components["schemas"]["Id"];
            repeatUntil?: components["schemas"]["Day"];
        };
        EventChanges: {
            expected?: components["schemas"]["Expected"];
            title?: components["schemas"]["EventTitle"];
            description?: components["schemas"]["EventDescription"];
            date?: components["schemas"]["Day"];
            location?: components["schemas"]["EventLocation"];
            formLink?: components["schemas"]["EventFormLink"];
            isOpen?: boolean;
            isOpenEvent?: boolean;
            startTime?: components["schemas"]["EventTime"];
            endTime?: components["schemas"]["EventTime"];
            capacity?: components["schemas"]["EventCapacity"];
            endDate?: components["schemas"]["EventEndDate"];
            draft?: boolean;
            host?: components["schemas"]["EventHost"];
            descriptionFormat?: components["schemas"]["DescriptionFormat"];
            questions?: components["schemas"]["AskedQuestions"];
            cover?: components["schemas"]["EventCover"];
        };
        EventChoice: {
            eventId: components["schemas"]["Id"];
        };
        EventSignUp: {
            eventId: components["schemas"]["Id"];
            answers?: components["schemas"]["EventAnswers"];
        };
        AnswerChanges: {
            answers: components["schemas"]["EventAnswers"];
        };
        EventIds: {
            ids: components["schemas"]["Id"][];
        };
        NewEventMessage: {
            text: string;
        };
        EventMessageSent: {
            success: boolean;
            recipients: number;
        };
        Guest: {
            user_id: components["schemas"]["Id"];
            name: string;
            username: string;
            nickname: string | null;
            profile_picture?: string;
            answers: components["schemas"]["EventAnswers"];
            /** @description Its label. */
            seat: string | null;
            /** Format: date-time */
            checkedInAt: string | null;
            /** @description The event was confirmed without them. */
            absent: boolean;
        };
        GuestList: {
            attendees: components["schemas"]["Guest"][];
            waitlist: components["schemas"]["Guest"][];
        };
        GuestCheckedIn: {
            checkedInAt: components["schemas"]["Instant"];
            /** @description They had been checked in before this call. */
            already: boolean;
        };
        EventJoined: {
            success: boolean;
            /** @description The event's form link, once one has a place. */
            redirectUri?: string;
            waitlistPosition?: number | null;
        };
        WalkIn: {
            userId: components["schemas"]["Id"];
        };
        ZephyrPerson: {
            user_id: components["schemas"]["Id"];
            name: string;
            username: string;
        };
        PeopleFound: {
            people: components["schemas"]["ZephyrPerson"][];
        };
        SeatLabel: string;
        GridPosition: number;
        DrawnSeat: {
            label: components["schemas"]["SeatLabel"];
            x: components["schemas"]["GridPosition"];
            y: components["schemas"]["GridPosition"];
            blocked?: boolean;
            /** @description Its label until now, to rename a seat and keep its holder. */
            was?: components["schemas"]["SeatLabel"];
        };
        /** @description A seat is known by its label, so whoever holds one keeps it wherever it moves. */
        Room: {
            expected?: components["schemas"]["Expected"];
            seats: components["schemas"]["DrawnSeat"][];
            /** @description The holders whose seats may be removed or blocked. They are told. */
            unseat?: components["schemas"]["Id"][];
        };
        Seat: {
            id: number;
            label: string;
            x: number;
            y: number;
            blocked: boolean;
            taken: boolean;
            /** @description Null on a taken seat too, for someone who may not see who attends. */
            holder: {
                user_id: number;
                name: string;
            } | null;
        };
        SeatPlan: {
            seats: components["schemas"]["Seat"][];
        };
        SeatAssignment: {
            user_id: number | null;
        };
        SeatPlanSummary: {
            event_id: number;
            title: string;
            date: components["schemas"]["Day"];
            location: string;
            seats: number;
            free: number;
            joined: boolean;
            own_seat: string | null;
        };
        SeatPlanList: {
            plans: components["schemas"]["SeatPlanSummary"][];
        };
        PrivateFeed: {
            url: string | null;
        };
        /**
         * @description In the club's zone. Null is the whole day, and an end before the start is the next morning.
         * @example 19:30
         */
        SlotTime: string | null;
        /** @description 1 is Monday. */
        Weekday: number;
        TrainingSlot: {
            id: components["schemas"]["Id"];
            weekday: components["schemas"]["Weekday"];
            from: components["schemas"]["SlotTime"];
            to: components["schemas"]["SlotTime"];
            label: string | null;
        };
        /** @description A new slot has no `id`. Slots may touch, and may not overlap. */
        TrainingSlotChange: {
            id?: components["schemas"]["Id"];
            weekday: components["schemas"]["Weekday"];
            from?: components["schemas"]["SlotTime"];
            to?: components["schemas"]["SlotTime"];
            label?: string | null;
        };
        PersonalRules: {
            days_ahead: number;
            per_day: number;
            per_week: number | null;
        };
        PersonalRulesChange: {
            days_ahead?: number;
            per_day?: number;
            per_week?: number | null;
        };
        TeamRules: {
            days_ahead: number;
            min: number;
            max: number;
            board_max: number;
        };
        TeamRulesChange: {
            days_ahead?: number;
            min?: number;
            max?: number;
            board_max?: number;
        };
        TokenRules: {
            enabled: boolean;
            start: number;
            grant: number;
            grant_days: number[];
            cap: number;
        };
        TokenRulesChange: {
            enabled?: boolean;
            start?: number;
            grant?: number;
            /** @description Days of the month. One that a month lacks is its last. */
            grant_days?: number[];
            cap?: number;
        };
        CheckInRules: {
            enabled: boolean;
            minutes: number;
        };
        CheckInRulesChange: {
            enabled?: boolean;
            minutes?: number;
        };
        ClubRules: {
            slots: components["schemas"]["TrainingSlot"][];
            personal: components["schemas"]["PersonalRules"];
            team: components["schemas"]["TeamRules"];
            tokens: components["schemas"]["TokenRules"];
            check_in: components["schemas"]["CheckInRules"];
        };
        ClubRulesChange: {
            expected?: components["schemas"]["Expected"];
            slots?: components["schemas"]["TrainingSlotChange"][];
            personal?: components["schemas"]["PersonalRulesChange"];
            team?: components["schemas"]["TeamRulesChange"];
            tokens?: components["schemas"]["TokenRulesChange"];
            check_in?: components["schemas"]["CheckInRulesChange"];
        };
        ComingReservation: {
            id: components["schemas"]["Id"];
            date: components["schemas"]["Day"];
            from: components["schemas"]["SlotTime"];
            to: components["schemas"]["SlotTime"];
            user_id: number | null;
            /** @description Its holder. */
            name: string;
            equipment: string;
            amount: number;
            /** @enum {string} */
            kind: "personal" | "captain" | "board" | "standing";
            /** @description Why the rules would not allow it now. */
            misfit: string | null;
        };
        ComingReservations: {
            reservations: components["schemas"]["ComingReservation"][];
        };
        SlotAvailability: {
            id: components["schemas"]["Id"];
            from: string;
            to: string;
            label: string | null;
            equipment: components["schemas"]["EquipmentAvailability"][];
        };
        /** @description How many of the caller's reservations count against the quotas. */
        HeldReservations: {
            day: number;
            /** @description Personal ones only. */
            week: number;
        };
        NoShow: {
            id: components["schemas"]["Id"];
            date: components["schemas"]["Day"];
            from: components["schemas"]["SlotTime"];
            to: components["schemas"]["SlotTime"];
            name: string;
            team: string | null;
            equipment: string;
            amount: number;
        };
        NoShows: {
            no_shows: components["schemas"]["NoShow"][];
            page: number;
            pages: number;
        };
        TeamName: string;
        /** @description The captain is on the team whether listed or not. */
        Roster: components["schemas"]["Id"][];
        NewTeam: {
            name: components["schemas"]["TeamName"];
            member_ids?: components["schemas"]["Roster"];
        };
        TeamChanges: {
            expected?: components["schemas"]["Expected"];
            name?: components["schemas"]["TeamName"];
            member_ids?: components["schemas"]["Roster"];
            captain_id?: components["schemas"]["Id"];
        };
        Teammate: {
            user_id: components["schemas"]["Id"];
            name: string;
            username: string;
            profile_picture?: string;
            /** @description A captain or on the board. */
            can_lead: boolean;
        };
        Teammates: {
            people: components["schemas"]["Teammate"][];
        };
        Standing: {
            id: components["schemas"]["Id"];
            equipment: string;
            amount: number;
            weekday: components["schemas"]["Weekday"];
            /** @example 19:00–21:00 */
            hours: string | null;
            from: components["schemas"]["Day"];
            until: components["schemas"]["Day"];
            /** @description How many of its weeks are still booked. */
            coming: number;
        };
        Team: {
            id: components["schemas"]["Id"];
            name: string;
            captain_id: components["schemas"]["Id"];
            members: components["schemas"]["Teammate"][];
            /** @description Those that have not run out. */
            standing: components["schemas"]["Standing"][];
        };
        Teams: {
            teams: components["schemas"]["Team"][];
        };
        /** @description Both days are included, and at most a year apart. */
        NewStanding: {
            team_id: components["schemas"]["Id"];
            equipment_id: components["schemas"]["Id"];
            amount: number;
            weekday: components["schemas"]["Weekday"];
            /** @description All of the day's slots, when left out. */
            slot_id?: number | null;
            from: components["schemas"]["Day"];
            until: components["schemas"]["Day"];
        };
        SkippedDay: {
            date: components["schemas"]["Day"];
            reason: string;
        };
        StandingMade: {
            id: components["schemas"]["Id"];
            booked: components["schemas"]["Day"][];
            skipped: components["schemas"]["SkippedDay"][];
        };
        Reservation: {
            id: components["schemas"]["Id"];
            date: components["schemas"]["Day"];
            equipment_reservation: {
                amount: number;
                equipment: {
                    name: string;
                    id?: number;
                };
            };
            is_team?: boolean;
            tokens_paid?: number;
            from?: components["schemas"]["SlotTime"];
            to?: components["schemas"]["SlotTime"];
            slot_id?: number | null;
            /** @description Its slot's. */
            label?: string | null;
            starts_at?: components["schemas"]["Instant"];
            ends_at?: components["schemas"]["Instant"];
            checked_in?: boolean;
            /**
             * Format: date-time
             * @description When it is released unless someone has checked in. Null if it never is.
             */
            check_in_by?: string | null;
            /** @description Its team's name. */
            team?: string | null;
            is_standing?: boolean;
            /** @description False for a reservation that the caller has through a team. */
            is_holder?: boolean;
        };
        ReservationPage: {
            reservations: components["schemas"]["Reservation"][];
            page: number;
            pages: number;
            /** @description How many are for today or later, on all pages together. */
            upcoming?: number;
        };
        NewReservation: {
            equipment_id: components["schemas"]["Id"];
            date: components["schemas"]["Day"];
            /** @description 1, when left out. */
            amount?: number;
            is_team?: boolean;
            /** @description All of the day's slots, when left out. */
            slot_id?: number | null;
            /** @description A team that the caller is on. Left out, a team reservation is for the team that they lead, if that is exactly one. Null is for none. */
            team_id?: number | null;
        };
        ReservationMade: {
            success: boolean;
            reservation?: components["schemas"]["Reservation"];
        };
        CancellationReason: {
            cancellation_reason?: string | null;
        };
        ReservationCancelled: {
            success: boolean;
            tokens_refunded?: number;
        };
        Payment: {
            tokens_paid: number;
            /** @description Also when it is frozen for lack of the role. */
            balance: number;
        };
        UserReservation: {
            amount: number;
            user_id: components["schemas"]["Id"];
            reservation_id: components["schemas"]["Id"];
            /** @description What the caller may call this person. */
            name?: string;
            /** @description The portrait of this person's partner, if they have one. */
            profile_picture?: string;
            from?: components["schemas"]["SlotTime"];
            to?: components["schemas"]["SlotTime"];
            team?: string | null;
            /** @description The caller holds it, or is on its team. */
            is_mine?: boolean;
            checked_in?: boolean;
            /** Format: date-time */
            check_in_by?: string | null;
        };
        EquipmentAvailability: {
            id: components["schemas"]["Id"];
            name: string;
            /** @description What is free for all of the day or slot. */
            amount_left: number;
            /** @description The day is open to the caller, and something is left. */
            allowed_to_reserve: boolean;
            /** @description By username. Someone outside the club's Discord server gets only their own. */
            user_reservation: {
                [key: string]: components["schemas"]["UserReservation"];
            };
            /** @description The whole stock. */
            amount?: number;
            reservation_count?: number;
            /** @description The caller waits for this to free up. */
            watching?: boolean;
        };
        DayAvailability: {
            equipment: components["schemas"]["EquipmentAvailability"][];
            /** @description Why the day is closed, if it is. */
            closure?: string | null;
            /** @description The caller asked to be told when a place frees up. */
            watching?: boolean;
            /** @description The day's timed slots. Empty for a day that is booked whole. */
            slots?: components["schemas"]["SlotAvailability"][];
            held?: components["schemas"]["HeldReservations"];
        };
        ScheduleDay: {
            date: components["schemas"]["Day"];
            equipment: components["schemas"]["EquipmentAvailability"][];
            closure: string | null;
            watching: boolean;
            /** @description The day's timed slots. Empty for a day that is booked whole. */
            slots?: components["schemas"]["SlotAvailability"][];
            held?: components["schemas"]["HeldReservations"];
        };
        Schedule: {
            days: components["schemas"]["ScheduleDay"][];
        };
        NoTrainingDates: {
            dates: components["schemas"]["Day"][];
            closures?: components["schemas"]["Closure"][];
        };
        CalendarAvailability: {
            /** @description By date. */
            availability: {
                [key: string]: {
                    /** @description By name. */
                    equipment: {
                        [key: string]: {
                            id: components["schemas"]["Id"];
                            amount_left: number;
                            /** @description What is free in the day's emptiest slot that has not ended. */
                            most_left?: number;
                        };
                    };
                };
            };
        };
        TokenEntry: {
            id: components["schemas"]["Id"];
            date: components["schemas"]["Day"];
            /** @enum {string} */
            kind: "start" | "grant" | "reservation" | "refund" | "correction";
            /** @description Negative when tokens were taken. */
            amount: number;
            /** @description After this entry. */
            balance: number;
            /** @description What was reserved, or the reason for a correction. */
            note: string | null;
        };
        TokenLedger: {
            balance: number;
            /**
             * Format: date
             * @description Null for someone who no longer has the role.
             */
            next_grant: string | null;
            entries: components["schemas"]["TokenEntry"][];
            page: number;
            pages: number;
        };
        TokenHolder: {
            user_id: components["schemas"]["Id"];
            name: string;
            username: string;
            /** @enum {string} */
            role: "board" | "captain" | "former";
            balance: number;
        };
        TokenHolders: {
            holders: components["schemas"]["TokenHolder"][];
        };
        TokenCorrection: {
            amount: number;
            reason: string;
        };
        EquipmentName: string;
        EquipmentAmount: number;
        NewEquipment: {
            name: components["schemas"]["EquipmentName"];
            amount: components["schemas"]["EquipmentAmount"];
        };
        Equipment: {
            id: components["schemas"]["Id"];
            name: string;
            amount: number;
        };
        InventoryItem: {
            id: components["schemas"]["Id"];
            name: string;
            amount: number;
            retired: boolean;
            /** @description Its reservations from today on. */
            upcoming: number;
        };
        Inventory: {
            equipment: components["schemas"]["InventoryItem"][];
        };
        EquipmentChanges: {
            expected?: components["schemas"]["Expected"];
            name?: components["schemas"]["EquipmentName"];
            amount?: components["schemas"]["EquipmentAmount"];
            retired?: boolean;
            cancel_reservations?: components["schemas"]["Id"][];
        };
        AffectedReservation: {
            id: components["schemas"]["Id"];
            date: components["schemas"]["Day"];
            /** @description Its holder. */
            name: string;
            equipment: string;
            amount: number;
            tokens_paid: number;
            from?: components["schemas"]["SlotTime"];
            to?: components["schemas"]["SlotTime"];
        };
        AffectedReservations: {
            reservations: components["schemas"]["AffectedReservation"][];
        };
        NewClosure: {
            from: components["schemas"]["Day"];
            to: components["schemas"]["Day"];
            reason: string;
        };
        Closure: {
            id: components["schemas"]["Id"];
            from: components["schemas"]["Day"];
            to: components["schemas"]["Day"];
            reason: string;
        };
        Closures: {
            closures: components["schemas"]["Closure"][];
        };
        LateCancellation: {
            id: components["schemas"]["Id"];
            date: components["schemas"]["Day"];
            name: string;
            equipment: string;
            amount: number;
            reason: string | null;
            cancelled_at: components["schemas"]["Instant"];
        };
        LateCancellations: {
            cancellations: components["schemas"]["LateCancellation"][];
            page: number;
            pages: number;
        };
        UsageDay: {
            date: components["schemas"]["Day"];
            closed: boolean;
            /** @description The most units reserved at once, in the order of `equipment`. */
            reserved: number[];
            no_shows?: number;
        };
        TokenUse: {
            /** @description The club uses no tokens, so `equipment_tokens` is a balance that rests. */
            tokens_off?: boolean;
        };
        Usage: {
            /** @description What is in use now, and anything retired that was reserved in the range. */
            equipment: components["schemas"]["Equipment"][];
            days: components["schemas"]["UsageDay"][];
        };
        Id: number;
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
        /** @description Roles and tokens read as none when the user has Show Badges off. */
        UserDetail: {
            id: components["schemas"]["Id"];
            username: string;
            /** @description Null unless Show Name is on, or the caller is a moderator or on the board. */
            name: string | null;
            nickname: string | null;
            bio: string | null;
            avatar: string | null;
            profile_picture: string | null;
            is_board: boolean;
            is_mod: boolean;
            is_captain: boolean;
            is_member: boolean;
            /** Format: date-time */
            discord_joined_at: string | null;
            equipment_tokens: number;
        };
        /** Format: date-time */
        Instant: string;
        Suspension: {
            reason: string;
            since: components["schemas"]["Instant"];
            /**
             * Format: date
             * @description Its last day.
             */
            until: string | null;
        };
        ModeratedPerson: {
            id: number;
            username: string;
            nickname: string | null;
            name: string | null;
            avatar: string | null;
            /** @enum {string} */
            rank: "member" | "moderator" | "board" | "admin";
            suspension: components["schemas"]["Suspension"] | null;
        };
        ProfileText: {
            field: string;
            label: string;
            text: string | null;
        };
        ProfileReport: {
            id: number;
            /** @description A username. */
            reporter: string;
            reason: string;
            at: components["schemas"]["Instant"];
            /** @description The profile as it was then. */
            texts: components["schemas"]["ProfileText"][];
        };
        /**
         * Format: date
         * @description A calendar date in the club's time zone.
         */
        Day: string;
        /** @description A PNG, JPEG, WebP, GIF, AVIF or SVG file in base64, of up to 10 MB and 60 megapixels. Its operation needs `x-body-limit: 14000000`. */
        PictureFile: string;
        /**
         * @description What the editor saw in each field that they change, in the body's own shape. If another
         *     value has been saved there since, the answer is 409 `edit_conflict`. A server with this
         *     capability also takes an `Idempotency-Key` on every write of a signed-in user.
         */
        Expected: {
            [key: string]: unknown;
        };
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
        AttendeeId: components["schemas"]["Id"];
        /** @description Also the events of the same weekly series that are later by date. */
        FollowingEvents: boolean;
        /** @description Between cells; a comma if left out. Where decimals have one, Excel expects semicolons. */
        Separator: "comma" | "semicolon";
        /** @description Left out, it is `checked-in` when anyone has been, and otherwise `everyone`. */
        WhoCame: "everyone" | "checked-in";
        /** @description Give them a place first, if they have none. */
        Admit: boolean;
        Ticket: string;
        PersonSearch: string;
        SeatId: components["schemas"]["Id"];
        FeedToken: string;
        ReservationLimit: number;
        AvailabilityDate: components["schemas"]["Day"];
        WatchedDate: components["schemas"]["Day"];
        /** @description Everything that is fully booked, when left out. */
        WatchedEquipment: components["schemas"]["Id"];
        /** @description Any day of the first week. Today, when left out. */
        ScheduleWeek: components["schemas"]["Day"];
        ScheduleWeeks: number;
        TeammateSearch: string;
        /** @description 0 previews retiring the equipment. */
        StockAmount: number;
        /** @description Words that must all be in the title, place, host or description. */
        EventSearch: string;
        EventWhen: "coming" | "past";
        /** @description As in `2027-01`. */
        Month: string;
        /** @description A row for each month, unless this says otherwise. */
        FiguresBy: "month" | "event";
        RangeFrom: components["schemas"]["Day"];
        /** @description Inclusive. */
        RangeTo: components["schemas"]["Day"];
        Id: components["schemas"]["Id"];
        Page: number;
        /** @description A repeat with the same key within a day gets the first answer and does nothing. */
        IdempotencyKey: string;
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getUserById: {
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
            /** @description The user. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        user: components["schemas"]["UserDetail"];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listOpenReports: {
        parameters: {
            query?: {
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ten a page. `total` counts people. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        cases: {
                            person: components["schemas"]["ModeratedPerson"];
                            reports: components["schemas"]["ProfileReport"][];
                        }[];
                        total: number;
                        page: number;
                        pages: number;
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listEvents: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Those still to come or running, then those that have ended; each earliest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventList"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    createEvent: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key within a day gets the first answer and does nothing. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewEvent"];
            };
        };
        responses: {
            /** @description The event, or the first of the series. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClubEvent"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getAgenda: {
        parameters: {
            query?: {
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Twenty a page, in the order of the whole list. A page past the end is the last. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Agenda"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getOwnEvents: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The next twenty, with those on whose waitlist one stands. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnEvents"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    searchEvents: {
        parameters: {
            query?: {
                /** @description Words that must all be in the title, place, host or description. */
                text?: components["parameters"]["EventSearch"];
                when?: components["parameters"]["EventWhen"];
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Thirty a page. Those to come are first, then the past from the latest back. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FoundEvents"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getEventMonth: {
        parameters: {
            query: {
                /** @description As in `2027-01`. */
                month: components["parameters"]["Month"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The first 500, by date. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventListings"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listDrafts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The first 500, by date. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventListings"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    importEvents: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ImportRequest"];
            };
        };
        responses: {
            /** @description What was made, or with `dry_run` what would be. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventImport"];
                };
            };
            /** @description Nothing was made. With the code `bad_import`, it lists every problem. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RefusedImport"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getImportTemplate: {
        parameters: {
            query?: {
                /** @description Between cells; a comma if left out. Where decimals have one, Excel expects semicolons. */
                separator?: components["parameters"]["Separator"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getFigures: {
        parameters: {
            query: {
                from: components["parameters"]["RangeFrom"];
                /** @description Inclusive. */
                to: components["parameters"]["RangeTo"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description For a period of up to ten years, and for each month of it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Figures"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    exportFigures: {
        parameters: {
            query: {
                from: components["parameters"]["RangeFrom"];
                /** @description Inclusive. */
                to: components["parameters"]["RangeTo"];
                /** @description A row for each month, unless this says otherwise. */
                by?: components["parameters"]["FiguresBy"];
                /** @description Between cells; a comma if left out. Where decimals have one, Excel expects semicolons. */
                separator?: components["parameters"]["Separator"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    joinEvent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EventSignUp"];
            };
        };
        responses: {
            /** @description Joining twice changes nothing but the `answers` that are sent. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventJoined"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    leaveEvent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EventChoice"];
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    uploadCover: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    coverFile: components["schemas"]["PictureFile"];
                };
            };
        };
        responses: {
            /** @description Its address. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        cover: string;
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    publishEvents: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EventIds"];
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    getEvent: {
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
            /** @description The event. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClubEvent"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    confirmEvent: {
        parameters: {
            query?: {
                /** @description Left out, it is `checked-in` when anyone has been, and otherwise `everyone`. */
                came?: components["parameters"]["WhoCame"];
            };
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
    deleteEvent: {
        parameters: {
            query?: {
                /** @description Also the events of the same weekly series that are later by date. */
                following?: components["parameters"]["FollowingEvents"];
            };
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
    updateEvent: {
        parameters: {
            query?: {
                /** @description Also the events of the same weekly series that are later by date. */
                following?: components["parameters"]["FollowingEvents"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EventChanges"];
            };
        };
        responses: {
            /** @description The event as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClubEvent"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    changeAnswers: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AnswerChanges"];
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    messageAttendees: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewEventMessage"];
            };
        };
        responses: {
            /** @description Sent. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventMessageSent"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    readTicket: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
                ticket: components["parameters"]["Ticket"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its holder, who may have left since. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ZephyrPerson"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    exportAttendees: {
        parameters: {
            query?: {
                /** @description Between cells; a comma if left out. Where decimals have one, Excel expects semicolons. */
                separator?: components["parameters"]["Separator"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listGuests: {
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
            /** @description Each in order of joining. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuestList"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    addWalkIn: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WalkIn"];
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    checkInGuest: {
        parameters: {
            query?: {
                /** @description Give them a place first, if they have none. */
                admit?: components["parameters"]["Admit"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
                userId: components["parameters"]["AttendeeId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Of two helpers who check in one person, one gets `already`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuestCheckedIn"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    undoGuestCheckIn: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
                userId: components["parameters"]["AttendeeId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    givePlace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
                userId: components["parameters"]["AttendeeId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    removeAttendee: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
                userId: components["parameters"]["AttendeeId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    findPeople: {
        parameters: {
            query: {
                search: components["parameters"]["PersonSearch"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Up to ten matches. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PeopleFound"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getEventCalendar: {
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
            /** @description An iCalendar file. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/calendar": string;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getSeats: {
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
            /** @description The seats, row by row. An event without a plan has none. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatPlan"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    drawSeats: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Room"];
            };
        };
        responses: {
            /** @description The plan as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatPlan"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    takeSeat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
                seatId: components["parameters"]["SeatId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    freeSeat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
                seatId: components["parameters"]["SeatId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    assignSeat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
                seatId: components["parameters"]["SeatId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SeatAssignment"];
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    listSeatPlans: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The first 100, earliest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatPlanList"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listRooms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The last 100 with a plan, latest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatPlanList"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getClubCalendar: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description An iCalendar feed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/calendar": string;
                };
            };
            /** @description The feed still has the `ETag` in `If-None-Match`. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Failure"];
        };
    };
    getFeed: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The address, if there is one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PrivateFeed"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    createFeed: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The new address. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PrivateFeed"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    revokeFeed: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    getPrivateCalendar: {
        parameters: {
            query: {
                token: components["parameters"]["FeedToken"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description An iCalendar feed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/calendar": string;
                };
            };
            /** @description The feed still has the `ETag` in `If-None-Match`. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Failure"];
        };
    };
    listReservations: {
        parameters: {
            query?: {
                page?: components["parameters"]["Page"];
                limit?: components["parameters"]["ReservationLimit"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Upcoming ones first, soonest on top; then past ones, latest on top. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReservationPage"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    createReservation: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key within a day gets the first answer and does nothing. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewReservation"];
            };
        };
        responses: {
            /** @description The reservation. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReservationMade"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getDayAvailability: {
        parameters: {
            query: {
                date: components["parameters"]["AvailabilityDate"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The day's equipment. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DayAvailability"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listNoTrainingDates: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The closed days. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoTrainingDates"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getCalendarAvailability: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Availability by date. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CalendarAvailability"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    cancelReservation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["CancellationReason"];
            };
        };
        responses: {
            /** @description Cancelled. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReservationCancelled"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getPayment: {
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
            /** @description What was paid, and what the holder has now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Payment"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    cancelReservationAsBoard: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["CancellationReason"];
            };
        };
        responses: {
            /** @description Cancelled. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReservationCancelled"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getRules: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All the rules. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClubRules"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    updateRules: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClubRulesChange"];
            };
        };
        responses: {
            /** @description All the rules. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClubRules"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listComingReservations: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By date, then in the order of booking. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ComingReservations"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    checkIn: {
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
    listNoShows: {
        parameters: {
            query?: {
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first, ten a page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoShows"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listTeams: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Teams"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    createTeam: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTeam"];
            };
        };
        responses: {
            /** @description The team. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Team"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    findTeammates: {
        parameters: {
            query: {
                search: components["parameters"]["TeammateSearch"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Up to ten matches. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Teammates"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    deleteTeam: {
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
    updateTeam: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TeamChanges"];
            };
        };
        responses: {
            /** @description The team as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Team"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    leaveTeam: {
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
    createStanding: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewStanding"];
            };
        };
        responses: {
            /** @description The days that were booked, and those that were not. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StandingMade"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    deleteStanding: {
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
    getSchedule: {
        parameters: {
            query?: {
                /** @description Any day of the first week. Today, when left out. */
                week?: components["parameters"]["ScheduleWeek"];
                weeks?: components["parameters"]["ScheduleWeeks"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description In order: the training days, and any other that holds a reservation. Monday to Wednesday are always there, with a `closure` if the club does not train then. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Schedule"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    watchDay: {
        parameters: {
            query?: {
                /** @description Everything that is fully booked, when left out. */
                equipment_id?: components["parameters"]["WatchedEquipment"];
            };
            header?: never;
            path: {
                date: components["parameters"]["WatchedDate"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    unwatchDay: {
        parameters: {
            query?: {
                /** @description Everything that is fully booked, when left out. */
                equipment_id?: components["parameters"]["WatchedEquipment"];
            };
            header?: never;
            path: {
                date: components["parameters"]["WatchedDate"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    getOwnLedger: {
        parameters: {
            query?: {
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first, ten a page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TokenLedger"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listTokenHolders: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TokenHolders"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getHolderLedger: {
        parameters: {
            query?: {
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first, ten a page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TokenLedger"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    correctTokens: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key within a day gets the first answer and does nothing. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TokenCorrection"];
            };
        };
        responses: {
            /** @description The first page of the ledger. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TokenLedger"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listEquipment: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description In the order it was added. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Inventory"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    createEquipment: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewEquipment"];
            };
        };
        responses: {
            /** @description The equipment. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Equipment"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    updateEquipment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EquipmentChanges"];
            };
        };
        responses: {
            /** @description The equipment as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Equipment"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    previewStockChange: {
        parameters: {
            query: {
                /** @description 0 previews retiring the equipment. */
                amount: components["parameters"]["StockAmount"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description On each day, those who booked first keep their place. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AffectedReservations"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listClosures: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Earliest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Closures"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    createClosure: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewClosure"];
            };
        };
        responses: {
            /** @description The closure. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Closure"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    previewClosure: {
        parameters: {
            query: {
                from: components["parameters"]["RangeFrom"];
                /** @description Inclusive. */
                to: components["parameters"]["RangeTo"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By date. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AffectedReservations"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    deleteClosure: {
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
    listLateCancellations: {
        parameters: {
            query?: {
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first, ten a page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LateCancellations"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getUsage: {
        parameters: {
            query: {
                from: components["parameters"]["RangeFrom"];
                /** @description Inclusive. */
                to: components["parameters"]["RangeTo"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every training day of the range, which is a year at most. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Usage"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    exportReservations: {
        parameters: {
            query: {
                from: components["parameters"]["RangeFrom"];
                /** @description Inclusive. */
                to: components["parameters"]["RangeTo"];
                /** @description Between cells; a comma if left out. Where decimals have one, Excel expects semicolons. */
                separator?: components["parameters"]["Separator"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. The range is a year at most. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
}
