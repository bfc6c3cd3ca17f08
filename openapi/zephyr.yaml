openapi: 3.1.0
info:
  title: Zephyr
  version: 1.0.0
  description: Events, equipment reservations, tokens and the board's tools.
paths:
  /user/{id}: { $ref: "shell.yaml#/paths/~1user~1{id}" }
  /moderation/reports: { $ref: "moderation.yaml#/paths/~1moderation~1reports" }
  /zephyr/events:
    get:
      operationId: listEvents
      summary: List the events that have not been confirmed
      x-access: visitor
      responses:
        "200":
          description: Those still to come or running, then those that have ended; each earliest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/EventList" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    post:
      operationId: createEvent
      summary: Create an event, or one a week
      x-access: moderator
      x-body-limit: 640000
      parameters:
        - $ref: "common.yaml#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NewEvent" }
      responses:
        "200":
          description: The event, or the first of the series.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ClubEvent" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/agenda:
    get:
      operationId: getAgenda
      summary: Read the list of events a page at a time
      x-access: visitor
      x-capability: event-pages
      parameters:
        - $ref: "common.yaml#/components/parameters/Page"
      responses:
        "200":
          description: Twenty a page, in the order of the whole list. A page past the end is the last.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Agenda" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/mine:
    get:
      operationId: getOwnEvents
      summary: Read the coming events that one has joined, and what one has to confirm
      x-access: user
      x-capability: own-events
      responses:
        "200":
          description: The next twenty, with those on whose waitlist one stands.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/OwnEvents" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/search:
    get:
      operationId: searchEvents
      summary: Find events by their words, past ones too
      x-access: visitor
      x-capability: event-finding
      parameters:
        - $ref: "#/components/parameters/EventSearch"
        - $ref: "#/components/parameters/EventWhen"
        - $ref: "common.yaml#/components/parameters/Page"
      responses:
        "200":
          description: Thirty a page. Those to come are first, then the past from the latest back.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/FoundEvents" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/month:
    get:
      operationId: getEventMonth
      summary: List the events that touch a month
      x-access: visitor
      x-capability: event-finding
      parameters:
        - $ref: "#/components/parameters/Month"
      responses:
        "200":
          description: The first 500, by date.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/EventListings" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/drafts:
    get:
      operationId: listDrafts
      summary: List the drafts
      x-access: moderator
      x-capability: event-import
      responses:
        "200":
          description: The first 500, by date.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/EventListings" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/import:
    post:
      operationId: importEvents
      summary: Make drafts of a spreadsheet's rows
      x-access: moderator
      x-capability: event-import
      x-body-limit: 1500000
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ImportRequest" }
      responses:
        "200":
          description: What was made, or with `dry_run` what would be.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/EventImport" }
        "400":
          description: Nothing was made. With the code `bad_import`, it lists every problem.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RefusedImport" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/template.csv:
    get:
      operationId: getImportTemplate
      summary: Download a spreadsheet to fill in and import
      x-access: moderator
      x-capability: event-import
      parameters:
        - $ref: "#/components/parameters/Separator"
      responses:
        "200":
          description: UTF-8 with a byte order mark.
          content:
            text/csv:
              schema: { type: string }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/figures:
    get:
      operationId: getFigures
      summary: Count events held, turnout and members
      x-access: moderator
      x-capability: event-finding
      parameters:
        - $ref: "#/components/parameters/RangeFrom"
        - $ref: "#/components/parameters/RangeTo"
      responses:
        "200":
          description: For a period of up to ten years, and for each month of it.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Figures" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/figures.csv:
    get:
      operationId: exportFigures
      summary: Download the figures for a spreadsheet
      x-access: moderator
      x-capability: event-finding
      parameters:
        - $ref: "#/components/parameters/RangeFrom"
        - $ref: "#/components/parameters/RangeTo"
        - $ref: "#/components/parameters/FiguresBy"
        - $ref: "#/components/parameters/Separator"
      responses:
        "200":
          description: UTF-8 with a byte order mark.
          content:
            text/csv:
              schema: { type: string }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/join:
    post:
      operationId: joinEvent
      summary: Join an event, or its waitlist when it is full
      x-access: user
      x-body-limit: 131072
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/EventSignUp" }
      responses:
        "200":
          description: Joining twice changes nothing but the `answers` that are sent.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/EventJoined" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/leave:
    delete:
      operationId: leaveEvent
      summary: Leave an event or its waitlist
      x-access: user
      x-while-suspended: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/EventChoice" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/covers:
    post:
      operationId: uploadCover
      summary: Upload a picture for an event
      description: It is deleted unless an event takes it as its `cover` within a minute.
      x-access: moderator
      x-capability: event-organising
      x-calls-out: true
      x-body-limit: 14000000
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [coverFile]
              properties:
                coverFile: { $ref: "common.yaml#/components/schemas/PictureFile" }
      responses:
        "200":
          description: Its address.
          content:
            application/json:
              schema:
                type: object
                required: [cover]
                properties:
                  cover: { type: string }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/publish:
    post:
      operationId: publishEvents
      summary: Publish drafts together, in one announcement
      description: >-
        An event that is published already is left as it is.
      x-access: moderator
      x-capability: event-organising
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/EventIds" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/{id}:
    get:
      operationId: getEvent
      summary: Read one event, also after it was confirmed
      x-access: visitor
      x-capability: event-planning
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      responses:
        "200":
          description: The event.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ClubEvent" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    patch:
      operationId: updateEvent
      summary: Edit an event
      description: >-
        Fields that are left out stay as they are. With `following`, the later dates of its series
        get the fields that are sent, and a new date moves each by as many days.
      x-access: moderator
      x-body-limit: 640000
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
        - $ref: "#/components/parameters/FollowingEvents"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/EventChanges" }
      responses:
        "200":
          description: The event as it is now.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ClubEvent" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    post:
      operationId: confirmEvent
      summary: Confirm a passed event and pay its attendees XP
      x-access: moderator
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
        - $ref: "#/components/parameters/WhoCame"
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    delete:
      operationId: deleteEvent
      summary: Delete an event
      x-access: moderator
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
        - $ref: "#/components/parameters/FollowingEvents"
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/{id}/answers:
    patch:
      operationId: changeAnswers
      summary: Change one's answers, until the event starts
      x-access: user
      x-body-limit: 131072
      x-capability: event-organising
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AnswerChanges" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/{id}/messages:
    post:
      operationId: messageAttendees
      summary: Write to everyone who is coming
      description: >-
        They are notified, and the message stays on the event's page for them. An event has 50 at most.
      x-access: moderator
      x-capability: event-organising
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NewEventMessage" }
      responses:
        "200":
          description: Sent.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/EventMessageSent" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/{id}/tickets/{ticket}:
    get:
      operationId: readTicket
      summary: Find out whose ticket this is
      x-access: moderator
      x-capability: event-organising
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
        - $ref: "#/components/parameters/Ticket"
      responses:
        "200":
          description: Its holder, who may have left since.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ZephyrPerson" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/{id}/attendees.csv:
    get:
      operationId: exportAttendees
      summary: Download attendees and waitlist, with answers and seats
      x-access: moderator
      x-capability: event-organising
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
        - $ref: "#/components/parameters/Separator"
      responses:
        "200":
          description: UTF-8 with a byte order mark.
          content:
            text/csv:
              schema: { type: string }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/{id}/attendees:
    get:
      operationId: listGuests
      summary: List attendees and waitlist, with their answers
      x-access: moderator
      x-capability: event-organising
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      responses:
        "200":
          description: Each in order of joining.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GuestList" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    post:
      operationId: addWalkIn
      summary: Add someone who came without signing up
      description: >-
        Works from the day of the event until it is confirmed, whatever its capacity.
      x-access: moderator
      x-capability: event-planning
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WalkIn" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/{id}/attendees/{userId}/check-in:
    put:
      operationId: checkInGuest
      summary: Check someone in at the door
      description: >-
        Works from the first day of the event until it is confirmed.
      x-access: moderator
      x-capability: event-organising
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
        - $ref: "#/components/parameters/AttendeeId"
        - $ref: "#/components/parameters/Admit"
      responses:
        "200":
          description: Of two helpers who check in one person, one gets `already`.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GuestCheckedIn" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    delete:
      operationId: undoGuestCheckIn
      summary: Take a check-in back
      x-access: moderator
      x-capability: event-organising
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
        - $ref: "#/components/parameters/AttendeeId"
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/{id}/attendees/{userId}:
    put:
      operationId: givePlace
      summary: Give someone a place, and tell them
      description: >-
        Whatever the capacity, and ahead of the waitlist.
      x-access: moderator
      x-capability: event-organising
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
        - $ref: "#/components/parameters/AttendeeId"
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    delete:
      operationId: removeAttendee
      summary: Remove an attendee
      x-access: moderator
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
        - $ref: "#/components/parameters/AttendeeId"
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/people:
    get:
      operationId: findPeople
      summary: Find a walk-in by name
      x-access: moderator
      x-capability: event-planning
      parameters:
        - $ref: "#/components/parameters/PersonSearch"
      responses:
        "200":
          description: Up to ten matches.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PeopleFound" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/{id}/calendar.ics:
    get:
      operationId: getEventCalendar
      summary: Download one event for a calendar app
      x-access: visitor
      x-capability: calendar-feeds
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      responses:
        "200":
          description: An iCalendar file.
          content:
            text/calendar:
              schema: { type: string }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/{id}/seats:
    get:
      operationId: getSeats
      summary: Read an event's seat plan
      x-access: user
      x-capability: seat-plans
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      responses:
        "200":
          description: The seats, row by row. An event without a plan has none.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SeatPlan" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    put:
      operationId: drawSeats
      summary: Draw or redraw an event's room
      x-access: moderator
      x-capability: seat-plans
      x-body-limit: 1048576
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Room" }
      responses:
        "200":
          description: The plan as it is now.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SeatPlan" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/{id}/seats/{seatId}:
    post:
      operationId: takeSeat
      summary: Take a seat as an attendee, giving up any other
      x-access: user
      x-capability: seat-plans
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
        - $ref: "#/components/parameters/SeatId"
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    delete:
      operationId: freeSeat
      summary: Give up one's seat
      x-access: user
      x-capability: seat-plans
      x-while-suspended: true
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
        - $ref: "#/components/parameters/SeatId"
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/events/{id}/seats/{seatId}/holder:
    put:
      operationId: assignSeat
      summary: Give a free seat to an attendee, or free a taken one
      x-access: moderator
      x-capability: seat-plans
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
        - $ref: "#/components/parameters/SeatId"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SeatAssignment" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/seat-plans:
    get:
      operationId: listSeatPlans
      summary: List the events that have a plan and have not ended
      x-access: user
      x-capability: seat-plans
      responses:
        "200":
          description: The first 100, earliest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SeatPlanList" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/rooms:
    get:
      operationId: listRooms
      summary: List the events whose room can be reused
      x-access: moderator
      x-capability: seat-plans
      responses:
        "200":
          description: The last 100 with a plan, latest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SeatPlanList" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/calendar.ics:
    get:
      operationId: getClubCalendar
      summary: Subscribe to the club's events
      x-access: visitor
      x-capability: calendar-feeds
      responses:
        "200":
          description: An iCalendar feed.
          content:
            text/calendar:
              schema: { type: string }
        "304": { description: "The feed still has the `ETag` in `If-None-Match`." }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/feed:
    get:
      operationId: getFeed
      summary: Read the address of one's private feed
      x-access: user
      x-capability: calendar-feeds
      responses:
        "200":
          description: The address, if there is one.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PrivateFeed" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    post:
      operationId: createFeed
      summary: Make a private feed address, revoking the previous one
      x-access: user
      x-capability: calendar-feeds
      responses:
        "200":
          description: The new address.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PrivateFeed" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    delete:
      operationId: revokeFeed
      summary: Revoke one's private feed
      x-access: user
      x-while-suspended: true
      x-capability: calendar-feeds
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/feed.ics:
    get:
      operationId: getPrivateCalendar
      summary: Subscribe to one person's events and reservations
      x-access: visitor
      x-capability: calendar-feeds
      parameters:
        - $ref: "#/components/parameters/FeedToken"
      responses:
        "200":
          description: An iCalendar feed.
          content:
            text/calendar:
              schema: { type: string }
        "304": { description: "The feed still has the `ETag` in `If-None-Match`." }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/reservations:
    get:
      operationId: listReservations
      summary: List one's own reservations, and those of one's teams
      x-access: user
      parameters:
        - $ref: "common.yaml#/components/parameters/Page"
        - $ref: "#/components/parameters/ReservationLimit"
      responses:
        "200":
          description: Upcoming ones first, soonest on top; then past ones, latest on top.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ReservationPage" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    post:
      operationId: createReservation
      summary: Reserve equipment for a training day
      x-access: member
      parameters:
        - $ref: "common.yaml#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NewReservation" }
      responses:
        "200":
          description: The reservation.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ReservationMade" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/reservations/date:
    get:
      operationId: getDayAvailability
      summary: Read what is left on a day, and who has booked
      x-access: user
      parameters:
        - $ref: "#/components/parameters/AvailabilityDate"
      responses:
        "200":
          description: The day's equipment.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/DayAvailability" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/reservations/calendar/notraining:
    get:
      operationId: listNoTrainingDates
      summary: List the closed days, from this week on
      x-access: user
      responses:
        "200":
          description: The closed days.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NoTrainingDates" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/reservations/calendar/available:
    get:
      operationId: getCalendarAvailability
      summary: Read what is left on the open training days of the next five weeks
      x-access: user
      responses:
        "200":
          description: Availability by date.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CalendarAvailability" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/reservations/{id}:
    delete:
      operationId: cancelReservation
      summary: Cancel one's own reservation
      x-access: user
      x-while-suspended: true
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CancellationReason" }
      responses:
        "200":
          description: Cancelled.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ReservationCancelled" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/reservations/{id}/payment:
    get:
      operationId: getPayment
      summary: Read what a refund is worked out from
      description: For the reservation's holder and the board.
      x-access: user
      x-capability: refund-preview
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      responses:
        "200":
          description: What was paid, and what the holder has now.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Payment" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/reservations/admin/{id}:
    delete:
      operationId: cancelReservationAsBoard
      summary: Cancel someone else's reservation, with a refund
      description: The caller's own is cancelled by the holder's rule.
      x-access: board
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CancellationReason" }
      responses:
        "200":
          description: Cancelled.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ReservationCancelled" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/rules:
    get:
      operationId: getRules
      summary: Read the club's rules for training
      x-access: user
      x-capability: club-rules
      responses:
        "200":
          description: All the rules.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ClubRules" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    patch:
      operationId: updateRules
      summary: Change the club's rules
      description: >-
        A key that is left out stays, at any depth, and `slots` is replaced whole. No reservation
        is cancelled and no token is taken.
      x-access: board
      x-capability: club-rules
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ClubRulesChange" }
      responses:
        "200":
          description: All the rules.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ClubRules" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/rules/reservations:
    get:
      operationId: listComingReservations
      summary: List every coming reservation, and why it no longer fits the rules
      x-access: board
      x-capability: club-rules
      responses:
        "200":
          description: By date, then in the order of booking.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ComingReservations" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/reservations/{id}/check-in:
    post:
      operationId: checkIn
      summary: Check in to a reservation
      description: >-
        For its holder, its team and the board, from half an hour before the start. Checking in
        twice changes nothing.
      x-access: user
      x-capability: check-in
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/reports/no-shows:
    get:
      operationId: listNoShows
      summary: List the reservations that were released because nobody checked in
      x-access: board
      x-capability: check-in
      parameters:
        - $ref: "common.yaml#/components/parameters/Page"
      responses:
        "200":
          description: Newest first, ten a page.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NoShows" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/teams:
    get:
      operationId: listTeams
      summary: List one's teams, or for the board all of them
      x-access: user
      x-capability: teams
      responses:
        "200":
          description: By name.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Teams" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    post:
      operationId: createTeam
      summary: Start a team, as its captain
      x-access: captain
      x-capability: teams
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NewTeam" }
      responses:
        "200":
          description: The team.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Team" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/teams/candidates:
    get:
      operationId: findTeammates
      summary: Find people in the club's Discord server for a roster
      x-access: captain
      x-capability: teams
      parameters:
        - $ref: "#/components/parameters/TeammateSearch"
      responses:
        "200":
          description: Up to ten matches.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Teammates" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/teams/{id}:
    patch:
      operationId: updateTeam
      summary: Rename a team, replace its roster or hand it over
      description: >-
        For its captain and the board.
      x-access: captain
      x-capability: teams
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/TeamChanges" }
      responses:
        "200":
          description: The team as it is now.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Team" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    delete:
      operationId: deleteTeam
      summary: Disband a team
      description: >-
        For its captain and the board. Its standing bookings end, and other reservations stay with
        whoever made them.
      x-access: captain
      x-capability: teams
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/teams/{id}/membership:
    delete:
      operationId: leaveTeam
      summary: Leave a team
      x-access: user
      x-while-suspended: true
      x-capability: teams
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/standing:
    post:
      operationId: createStanding
      summary: Grant a team a weekly slot for a term
      description: >-
        It costs no tokens, and skips days that are closed, full or past.
      x-access: board
      x-capability: teams
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NewStanding" }
      responses:
        "200":
          description: The days that were booked, and those that were not.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/StandingMade" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/standing/{id}:
    delete:
      operationId: deleteStanding
      summary: End a standing booking, and free its coming weeks
      x-access: board
      x-capability: teams
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/schedule:
    get:
      operationId: getSchedule
      summary: Read whole weeks of training days in one call
      x-access: user
      x-capability: schedule
      parameters:
        - $ref: "#/components/parameters/ScheduleWeek"
        - $ref: "#/components/parameters/ScheduleWeeks"
      responses:
        "200":
          description: >-
            In order: the training days, and any other that holds a reservation. Monday to Wednesday
            are always there, with a `closure` if the club does not train then.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Schedule" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/watches/{date}:
    post:
      operationId: watchDay
      summary: Ask to be told when a place frees up
      description: >-
        For a day that the caller could book, and equipment that is fully booked on it. The wait
        for each item ends with its notification, and all of it when the caller books that day.
      x-access: member
      x-capability: schedule
      parameters:
        - $ref: "#/components/parameters/WatchedDate"
        - $ref: "#/components/parameters/WatchedEquipment"
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    delete:
      operationId: unwatchDay
      summary: Stop waiting for a place
      x-access: user
      x-while-suspended: true
      x-capability: schedule
      parameters:
        - $ref: "#/components/parameters/WatchedDate"
        - $ref: "#/components/parameters/WatchedEquipment"
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/tokens:
    get:
      operationId: getOwnLedger
      summary: Read one's own token ledger
      x-access: captain
      x-capability: token-ledger
      parameters:
        - $ref: "common.yaml#/components/parameters/Page"
      responses:
        "200":
          description: Newest first, ten a page.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/TokenLedger" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/tokens/holders:
    get:
      operationId: listTokenHolders
      summary: List everyone who holds tokens
      x-access: board
      x-capability: board-tools
      responses:
        "200":
          description: By name.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/TokenHolders" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/tokens/holders/{id}:
    get:
      operationId: getHolderLedger
      summary: Read a holder's token ledger
      x-access: board
      x-capability: board-tools
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
        - $ref: "common.yaml#/components/parameters/Page"
      responses:
        "200":
          description: Newest first, ten a page.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/TokenLedger" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/tokens/holders/{id}/corrections:
    post:
      operationId: correctTokens
      summary: Add or take tokens, with a reason
      x-access: board
      x-capability: board-tools
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
        - $ref: "common.yaml#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/TokenCorrection" }
      responses:
        "200":
          description: The first page of the ledger.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/TokenLedger" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/equipment:
    get:
      operationId: listEquipment
      summary: List all equipment, retired too
      x-access: board
      x-capability: board-tools
      responses:
        "200":
          description: In the order it was added.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Inventory" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    post:
      operationId: createEquipment
      summary: Add equipment
      x-access: board
      x-capability: board-tools
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NewEquipment" }
      responses:
        "200":
          description: The equipment.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Equipment" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/equipment/{id}:
    patch:
      operationId: updateEquipment
      summary: Rename, restock, retire or bring back equipment
      description: >-
        Refused with `would_overbook` unless `cancel_reservations` lists every reservation that
        the change displaces. Those are cancelled and refunded, and their holders are told.
      x-access: board
      x-capability: board-tools
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/EquipmentChanges" }
      responses:
        "200":
          description: The equipment as it is now.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Equipment" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/equipment/{id}/impact:
    get:
      operationId: previewStockChange
      summary: List the reservations that a lower amount would displace
      x-access: board
      x-capability: board-tools
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
        - $ref: "#/components/parameters/StockAmount"
      responses:
        "200":
          description: On each day, those who booked first keep their place.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AffectedReservations" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/closures:
    get:
      operationId: listClosures
      summary: List the closures that have not ended
      x-access: board
      x-capability: board-tools
      responses:
        "200":
          description: Earliest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Closures" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    post:
      operationId: createClosure
      summary: Close one day or a range
      description: >-
        Reservations on those days, from today on, are cancelled and refunded. Days that were
        closed already move to this closure.
      x-access: board
      x-capability: board-tools
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NewClosure" }
      responses:
        "200":
          description: The closure.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Closure" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/closures/impact:
    get:
      operationId: previewClosure
      summary: List the reservations that a closure would cancel
      x-access: board
      x-capability: board-tools
      parameters:
        - $ref: "#/components/parameters/RangeFrom"
        - $ref: "#/components/parameters/RangeTo"
      responses:
        "200":
          description: By date.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AffectedReservations" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/closures/{id}:
    delete:
      operationId: deleteClosure
      summary: Reopen the days of a closure
      description: >-
        Cancelled reservations do not come back, and days that have passed stay closed.
      x-access: board
      x-capability: board-tools
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/reports/cancellations:
    get:
      operationId: listLateCancellations
      summary: List same-day cancellations with their reasons
      x-access: board
      x-capability: board-tools
      parameters:
        - $ref: "common.yaml#/components/parameters/Page"
      responses:
        "200":
          description: Newest first, ten a page.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/LateCancellations" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/reports/usage:
    get:
      operationId: getUsage
      summary: Count the units reserved, by day and equipment
      x-access: board
      x-capability: board-tools
      parameters:
        - $ref: "#/components/parameters/RangeFrom"
        - $ref: "#/components/parameters/RangeTo"
      responses:
        "200":
          description: Every training day of the range, which is a year at most.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Usage" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /zephyr/reports/reservations.csv:
    get:
      operationId: exportReservations
      summary: Download reservations, cancelled ones too, for a spreadsheet
      x-access: board
      x-capability: board-tools
      parameters:
        - $ref: "#/components/parameters/RangeFrom"
        - $ref: "#/components/parameters/RangeTo"
        - $ref: "#/components/parameters/Separator"
      responses:
        "200":
          description: UTF-8 with a byte order mark. The range is a year at most.
          content:
            text/csv:
              schema: { type: string }
        default: { $ref: "common.yaml#/components/responses/Failure" }
components:
  parameters:
    AttendeeId:
      name: userId
      in: path
      required: true
      schema: { $ref: "common.yaml#/components/schemas/Id" }
    FollowingEvents:
      name: following
      in: query
      x-capability: event-planning
      description: Also the events of the same weekly series that are later by date.
      schema: { type: boolean }
    Separator:
      name: separator
      in: query
      description: Between cells; a comma if left out. Where decimals have one, Excel expects semicolons.
      schema: { type: string, enum: [comma, semicolon] }
    WhoCame:
      name: came
      in: query
      x-capability: event-organising
      description: Left out, it is `checked-in` when anyone has been, and otherwise `everyone`.
      schema: { type: string, enum: [everyone, checked-in] }
    Admit:
      name: admit
      in: query
      description: Give them a place first, if they have none.
      schema: { type: boolean }
    Ticket:
      name: ticket
      in: path
      required: true
      schema: { type: string, maxLength: 100 }
    PersonSearch:
      name: search
      in: query
      required: true
      schema: { type: string, minLength: 1, maxLength: 100 }
    SeatId:
      name: seatId
      in: path
      required: true
      schema: { $ref: "common.yaml#/components/schemas/Id" }
    FeedToken:
      name: token
      in: query
      required: true
      schema: { type: string, pattern: "^[A-Za-z0-9_-]{1,100}$" }
    ReservationLimit:
      name: limit
      in: query
      schema: { type: integer, minimum: 1, maximum: 100, default: 10 }
    AvailabilityDate:
      name: date
      in: query
      required: true
      schema: { $ref: "common.yaml#/components/schemas/Day" }
    WatchedDate:
      name: date
      in: path
      required: true
      schema: { $ref: "common.yaml#/components/schemas/Day" }
    WatchedEquipment:
      name: equipment_id
      in: query
      description: Everything that is fully booked, when left out.
      schema: { $ref: "common.yaml#/components/schemas/Id" }
    ScheduleWeek:
      name: week
      in: query
      description: Any day of the first week. Today, when left out.
      schema: { $ref: "common.yaml#/components/schemas/Day" }
    ScheduleWeeks:
      name: weeks
      in: query
      schema: { type: integer, minimum: 1, maximum: 6, default: 1 }
    TeammateSearch:
      name: search
      in: query
      required: true
      schema: { type: string, minLength: 1, maxLength: 100 }
    StockAmount:
      name: amount
      in: query
      required: true
      description: 0 previews retiring the equipment.
      schema: { type: integer, minimum: 0, maximum: 1000 }
    EventSearch:
      name: text
      in: query
      description: Words that must all be in the title, place, host or description.
      schema: { type: string, maxLength: 100 }
    EventWhen:
      name: when
      in: query
      schema: { type: string, enum: [coming, past] }
    Month:
      name: month
      in: query
      required: true
      description: As in `2027-01`.
      schema: { type: string, maxLength: 7, pattern: "^2[0-9]{3}-(0[1-9]|1[0-2])$" }
    FiguresBy:
      name: by
      in: query
      description: A row for each month, unless this says otherwise.
      schema: { type: string, enum: [month, event] }
    RangeFrom:
      name: from
      in: query
      required: true
      schema: { $ref: "common.yaml#/components/schemas/Day" }
    RangeTo:
      name: to
      in: query
      required: true
      description: Inclusive.
      schema: { $ref: "common.yaml#/components/schemas/Day" }
  schemas:
    EventTime:
      description: Hours and minutes in the club's zone. An end before the start is the next day.
      type: [string, "null"]
      pattern: "^([01][0-9]|2[0-3]):[0-5][0-9]$"
      examples: ["19:30"]
    EventCapacity: { type: [integer, "null"], minimum: 1, maximum: 10000 }
    EventTitle: { type: string, minLength: 1, maxLength: 100 }
    EventDescription: { type: string, minLength: 1, maxLength: 4000 }
    EventLocation: { type: string, minLength: 1, maxLength: 200 }
    EventFormLink:
      description: An http or https address; without a scheme, https. Empty or null for none.
      type: [string, "null"]
      maxLength: 2000
    EventEndDate:
      description: The last of several days, of which an event has 31 at most.
      type: [string, "null"]
      format: date
      pattern: "^2[0-9]{3}-"
    EventHost: { type: [string, "null"], maxLength: 100 }
    EventCover:
      description: The address of a picture that was uploaded here.
      type: [string, "null"]
      maxLength: 100
    DescriptionFormat: { type: string, enum: [text, markdown] }
    EventQuestion:
      type: object
      required: [id, label, required]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        label: { type: string }
        required: { type: boolean }
        choices: { type: array, items: { type: string } }
    AskedQuestions:
      description: Replaces the list. A question that is left out goes, with its answers.
      type: array
      maxItems: 20
      items:
        type: object
        required: [label]
        properties:
          id: { $ref: "common.yaml#/components/schemas/Id", description: Left out when new. }
          label: { type: string, minLength: 1, maxLength: 200 }
          required: { type: boolean }
          choices:
            description: The answer is one of these. Without any, it is free text.
            type: array
            maxItems: 30
            items: { type: string, minLength: 1, maxLength: 100 }
    EventAnswers:
      description: By question id. One that is left out stays, and an empty one is taken back.
      type: object
      maxProperties: 20
      additionalProperties: { type: string, maxLength: 1000 }
    EventMessage:
      type: object
      required: [id, text, sentAt]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        text: { type: string }
        sentAt: { $ref: "common.yaml#/components/schemas/Instant" }
    Attendee:
      type: object
      required: [name, user_id]
      properties:
        name: { type: string }
        user_id: { type: integer }
        profile_picture:
          description: The portrait of this person's partner, if they have one.
          type: string
          x-capability: event-planning
    ClubEvent:
      type: object
      required: [id, title, description, date, location, isOpenEvent, joined, attendeesCount]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        title: { type: string }
        description: { type: string }
        date: { $ref: "common.yaml#/components/schemas/Day" }
        location: { type: string }
        formLink:
          description: Null also when a closed event's link is withheld from a non-member.
          type: [string, "null"]
        isOpenEvent: { type: boolean }
        joined: { type: boolean, description: False while on the waitlist. }
        attendeesCount: { type: integer }
        attendee_users:
          description: >-
            Sent to signed-in users, in order of joining. Empty for someone outside the club's
            Discord server, until they have joined.
          type: array
          items: { $ref: "#/components/schemas/Attendee" }
        attendees:
          description: Names alone, which a server may send in place of `attendee_users`.
          type: array
          items: { type: string }
        startTime: { type: [string, "null"], x-capability: event-planning }
        endTime: { type: [string, "null"], x-capability: event-planning }
        capacity: { type: [integer, "null"], x-capability: event-planning }
        waitlistCount: { type: integer, x-capability: event-planning }
        waitlistPosition:
          description: The caller's place on the waitlist, from 1.
          type: [integer, "null"]
          x-capability: event-planning
        repeats:
          description: The event was created as one of a weekly series.
          type: boolean
          x-capability: event-planning
        confirmed: { type: boolean, x-capability: event-planning }
        laterInSeries:
          description: How many unconfirmed events of its series come after it. Not in lists.
          type: integer
          x-capability: event-planning
        endDate: { type: [string, "null"], x-capability: event-organising }
        draft: { type: boolean, x-capability: event-organising }
        cover: { $ref: "#/components/schemas/EventCover", x-capability: event-organising }
        host: { type: [string, "null"], x-capability: event-organising }
        descriptionFormat:
          { $ref: "#/components/schemas/DescriptionFormat", x-capability: event-organising }
        summary:
          description: How a Markdown description begins, as plain text.
          type: string
          x-capability: event-organising
        descriptionHtml:
          description: A Markdown description as safe HTML. Not in lists.
          type: string
          x-capability: event-organising
        questions:
          type: array
          items: { $ref: "#/components/schemas/EventQuestion" }
          x-capability: event-organising
        answers:
          $ref: "#/components/schemas/EventAnswers"
          description: The caller's own. Not in lists.
          x-capability: event-organising
        ticket:
          description: What an attendee's QR code holds. Not in lists.
          type: string
          x-capability: event-organising
        checkedIn:
          description: The caller has been checked in. Not in lists.
          type: boolean
          x-capability: event-organising
        messages:
          description: For attendees and moderators, newest first. Not in lists.
          type: array
          items: { $ref: "#/components/schemas/EventMessage" }
          x-capability: event-organising
    OwnEvents:
      type: object
      required: [events]
      properties:
        events: { type: array, items: { $ref: "#/components/schemas/ClubEvent" } }
        to_confirm:
          description: For moderators and the board, if any event has ended and is not confirmed.
          type: object
          required: [count, oldest]
          properties:
            count: { type: integer }
            oldest:
              type: object
              required: [id, title]
              properties:
                id: { type: integer }
                title: { type: string }
    Agenda:
      type: object
      required: [events, page, pages, coming, ended]
      properties:
        events: { $ref: "#/components/schemas/EventList" }
        page: { type: integer }
        pages: { type: integer, minimum: 1 }
        coming: { type: integer, description: "How many have not ended, on all pages together." }
        ended: { type: integer, description: How many wait to be confirmed. }
    EventListing:
      description: An event at a glance.
      type: object
      required:
        [id, title, date, endDate, startTime, endTime, location, draft, joined, attendeesCount]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        title: { type: string }
        date: { $ref: "common.yaml#/components/schemas/Day" }
        endDate: { $ref: "#/components/schemas/EventEndDate" }
        startTime: { $ref: "#/components/schemas/EventTime" }
        endTime: { $ref: "#/components/schemas/EventTime" }
        location: { type: string }
        draft: { type: boolean }
        joined: { type: boolean }
        attendeesCount: { type: integer }
    EventListings:
      type: object
      required: [events, total]
      properties:
        events: { type: array, items: { $ref: "#/components/schemas/EventListing" } }
        total: { type: integer }
    FoundEvents:
      allOf:
        - $ref: "#/components/schemas/EventListings"
        - type: object
          required: [page, pages]
          properties:
            page: { type: integer }
            pages: { type: integer, minimum: 1 }
    ImportRequest:
      type: object
      required: [file]
      properties:
        file: { type: string, maxLength: 1500000, description: A CSV of up to 1 MB in base64. }
        date_order: { type: string, enum: [dmy, mdy], description: How to read 03/04/2027. }
        dry_run: { type: boolean }
    ImportedEvent:
      type: object
      required: [row, title, date, startTime, location, description, isOpenEvent, duplicate]
      properties:
        row: { type: integer, description: As a spreadsheet numbers it. }
        id: { type: integer, description: Of the draft that was made. }
        title: { type: string }
        date: { $ref: "common.yaml#/components/schemas/Day" }
        endDate: { $ref: "#/components/schemas/EventEndDate" }
        startTime: { $ref: "#/components/schemas/EventTime" }
        endTime: { $ref: "#/components/schemas/EventTime" }
        location: { type: string }
        description: { type: string }
        host: { $ref: "#/components/schemas/EventHost" }
        capacity: { $ref: "#/components/schemas/EventCapacity" }
        isOpenEvent: { type: boolean }
        duplicate:
          { type: boolean, description: "It is skipped, as another has its title, date and start." }
    ImportProblem:
      type: object
      required: [row, message]
      properties:
        row: { type: integer }
        message: { type: string }
        needs: { type: string, enum: [date_order], description: What would settle it. }
    EventImport:
      type: object
      required: [events, problems, ignored_columns]
      properties:
        events: { type: array, items: { $ref: "#/components/schemas/ImportedEvent" } }
        problems: { type: array, items: { $ref: "#/components/schemas/ImportProblem" } }
        ignored_columns: { type: array, items: { type: string } }
    RefusedImport:
      allOf:
        - $ref: "common.yaml#/components/schemas/Failure"
        - type: object
          properties:
            events: { type: array, items: { $ref: "#/components/schemas/ImportedEvent" } }
            problems: { type: array, items: { $ref: "#/components/schemas/ImportProblem" } }
            ignored_columns: { type: array, items: { type: string } }
    Tally:
      type: object
      required: [events, unconfirmed, sign_ups, came, active_members, new_members]
      properties:
        events: { type: integer, description: Published events that have ended. }
        unconfirmed:
          { type: integer, description: Those of them that `sign_ups` and `came` leave out. }
        sign_ups: { type: integer }
        came: { type: integer }
        active_members: { type: integer }
        new_members: { type: integer }
    Figures:
      type: object
      required: [total, months]
      properties:
        total: { $ref: "#/components/schemas/Tally" }
        months:
          type: array
          items:
            allOf:
              - $ref: "#/components/schemas/Tally"
              - { type: object, required: [month], properties: { month: { type: string } } }
    EventList:
      type: array
      items: { $ref: "#/components/schemas/ClubEvent" }
    NewEvent:
      description: The event is closed unless `isOpen` or `isOpenEvent` opens it.
      type: object
      required: [title, description, date, location]
      properties:
        title: { $ref: "#/components/schemas/EventTitle" }
        description: { $ref: "#/components/schemas/EventDescription" }
        date: { $ref: "common.yaml#/components/schemas/Day" }
        location: { $ref: "#/components/schemas/EventLocation" }
        formLink: { $ref: "#/components/schemas/EventFormLink" }
        isOpen: { type: boolean }
        isOpenEvent: { type: boolean }
        startTime: { $ref: "#/components/schemas/EventTime", x-capability: event-planning }
        endTime: { $ref: "#/components/schemas/EventTime", x-capability: event-planning }
        capacity: { $ref: "#/components/schemas/EventCapacity", x-capability: event-planning }
        endDate: { $ref: "#/components/schemas/EventEndDate", x-capability: event-organising }
        draft: { type: boolean, x-capability: event-organising }
        host: { $ref: "#/components/schemas/EventHost", x-capability: event-organising }
        descriptionFormat:
          { $ref: "#/components/schemas/DescriptionFormat", x-capability: event-organising }
        questions: { $ref: "#/components/schemas/AskedQuestions", x-capability: event-organising }
        cover: { $ref: "#/components/schemas/EventCover", x-capability: event-organising }
        seatsFrom:
          $ref: "common.yaml#/components/schemas/Id"
          description: The event whose room it gets, with nobody in it.
          x-capability: event-organising
        repeatUntil: { $ref: "common.yaml#/components/schemas/Day", x-capability: event-planning }
    EventChanges:
      type: object
      properties:
        expected: { $ref: "common.yaml#/components/schemas/Expected" }
        title: { $ref: "#/components/schemas/EventTitle" }
        description: { $ref: "#/components/schemas/EventDescription" }
        date: { $ref: "common.yaml#/components/schemas/Day" }
        location: { $ref: "#/components/schemas/EventLocation" }
        formLink: { $ref: "#/components/schemas/EventFormLink" }
        isOpen: { type: boolean }
        isOpenEvent: { type: boolean }
        startTime: { $ref: "#/components/schemas/EventTime", x-capability: event-planning }
        endTime: { $ref: "#/components/schemas/EventTime", x-capability: event-planning }
        capacity: { $ref: "#/components/schemas/EventCapacity", x-capability: event-planning }
        endDate: { $ref: "#/components/schemas/EventEndDate", x-capability: event-organising }
        draft: { type: boolean, x-capability: event-organising }
        host: { $ref: "#/components/schemas/EventHost", x-capability: event-organising }
        descriptionFormat:
          { $ref: "#/components/schemas/DescriptionFormat", x-capability: event-organising }
        questions: { $ref: "#/components/schemas/AskedQuestions", x-capability: event-organising }
        cover: { $ref: "#/components/schemas/EventCover", x-capability: event-organising }
    EventChoice:
      type: object
      required: [eventId]
      properties:
        eventId: { $ref: "common.yaml#/components/schemas/Id" }
    EventSignUp:
      type: object
      required: [eventId]
      properties:
        eventId: { $ref: "common.yaml#/components/schemas/Id" }
        answers: { $ref: "#/components/schemas/EventAnswers", x-capability: event-organising }
    AnswerChanges:
      type: object
      required: [answers]
      properties:
        answers: { $ref: "#/components/schemas/EventAnswers" }
    EventIds:
      type: object
      required: [ids]
      properties:
        ids:
          type: array
          minItems: 1
          maxItems: 500
          items: { $ref: "common.yaml#/components/schemas/Id" }
    NewEventMessage:
      type: object
      required: [text]
      properties:
        text: { type: string, minLength: 1, maxLength: 2000 }
    EventMessageSent:
      type: object
      required: [success, recipients]
      properties:
        success: { type: boolean }
        recipients: { type: integer }
    Guest:
      type: object
      required: [user_id, name, username, nickname, answers, seat, checkedInAt, absent]
      properties:
        user_id: { $ref: "common.yaml#/components/schemas/Id" }
        name: { type: string }
        username: { type: string }
        nickname: { type: [string, "null"] }
        profile_picture: { type: string }
        answers: { $ref: "#/components/schemas/EventAnswers" }
        seat: { type: [string, "null"], description: Its label. }
        checkedInAt: { type: [string, "null"], format: date-time }
        absent: { type: boolean, description: The event was confirmed without them. }
    GuestList:
      type: object
      required: [attendees, waitlist]
      properties:
        attendees: { type: array, items: { $ref: "#/components/schemas/Guest" } }
        waitlist: { type: array, items: { $ref: "#/components/schemas/Guest" } }
    GuestCheckedIn:
      type: object
      required: [checkedInAt, already]
      properties:
        checkedInAt: { $ref: "common.yaml#/components/schemas/Instant" }
        already: { type: boolean, description: They had been checked in before this call. }
    EventJoined:
      type: object
      required: [success]
      properties:
        success: { type: boolean }
        redirectUri: { type: string, description: "The event's form link, once one has a place." }
        waitlistPosition: { type: [integer, "null"], x-capability: event-planning }
    WalkIn:
      type: object
      required: [userId]
      properties:
        userId: { $ref: "common.yaml#/components/schemas/Id" }
    ZephyrPerson:
      type: object
      required: [user_id, name, username]
      properties:
        user_id: { $ref: "common.yaml#/components/schemas/Id" }
        name: { type: string }
        username: { type: string }
    PeopleFound:
      type: object
      required: [people]
      properties:
        people:
          type: array
          items: { $ref: "#/components/schemas/ZephyrPerson" }
    SeatLabel: { type: string, minLength: 1, maxLength: 40 }
    GridPosition: { type: integer, minimum: 0, maximum: 999 }
    DrawnSeat:
      type: object
      required: [label, x, y]
      properties:
        label: { $ref: "#/components/schemas/SeatLabel" }
        x: { $ref: "#/components/schemas/GridPosition" }
        y: { $ref: "#/components/schemas/GridPosition" }
        blocked: { type: boolean }
        was:
          description: Its label until now, to rename a seat and keep its holder.
          $ref: "#/components/schemas/SeatLabel"
    Room:
      description: A seat is known by its label, so whoever holds one keeps it wherever it moves.
      type: object
      required: [seats]
      properties:
        expected: { $ref: "common.yaml#/components/schemas/Expected" }
        seats:
          type: array
          maxItems: 2000
          items: { $ref: "#/components/schemas/DrawnSeat" }
        unseat:
          description: The holders whose seats may be removed or blocked. They are told.
          type: array
          maxItems: 2000
          items: { $ref: "common.yaml#/components/schemas/Id" }
    Seat:
      type: object
      required: [id, label, x, y, blocked, taken, holder]
      properties:
        id: { type: integer }
        label: { type: string }
        x: { type: integer }
        y: { type: integer }
        blocked: { type: boolean }
        taken: { type: boolean }
        holder:
          description: Null on a taken seat too, for someone who may not see who attends.
          type: [object, "null"]
          required: [user_id, name]
          properties:
            user_id: { type: integer }
            name: { type: string }
    SeatPlan:
      type: object
      required: [seats]
      properties:
        seats:
          type: array
          items: { $ref: "#/components/schemas/Seat" }
    SeatAssignment:
      type: object
      required: [user_id]
      properties:
        user_id: { type: [integer, "null"], minimum: 1, maximum: 2147483647 }
    SeatPlanSummary:
      type: object
      required: [event_id, title, date, location, seats, free, joined, own_seat]
      properties:
        event_id: { type: integer }
        title: { type: string }
        date: { $ref: "common.yaml#/components/schemas/Day" }
        location: { type: string }
        seats: { type: integer }
        free: { type: integer }
        joined: { type: boolean }
        own_seat: { type: [string, "null"] }
    SeatPlanList:
      type: object
      required: [plans]
      properties:
        plans:
          type: array
          items: { $ref: "#/components/schemas/SeatPlanSummary" }
    PrivateFeed:
      type: object
      required: [url]
      properties:
        url: { type: [string, "null"] }
    SlotTime:
      description: In the club's zone. Null is the whole day, and an end before the start is the next morning.
      type: [string, "null"]
      pattern: "^([01][0-9]|2[0-3]):[0-5][0-9]$"
      examples: ["19:30"]
    Weekday: { type: integer, minimum: 1, maximum: 7, description: 1 is Monday. }
    TrainingSlot:
      type: object
      required: [id, weekday, from, to, label]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        weekday: { $ref: "#/components/schemas/Weekday" }
        from: { $ref: "#/components/schemas/SlotTime" }
        to: { $ref: "#/components/schemas/SlotTime" }
        label: { type: [string, "null"] }
    TrainingSlotChange:
      description: A new slot has no `id`. Slots may touch, and may not overlap.
      type: object
      required: [weekday]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        weekday: { $ref: "#/components/schemas/Weekday" }
        from: { $ref: "#/components/schemas/SlotTime" }
        to: { $ref: "#/components/schemas/SlotTime" }
        label: { type: [string, "null"], maxLength: 60 }
    PersonalRules:
      type: object
      required: [days_ahead, per_day, per_week]
      properties:
        days_ahead: { type: integer }
        per_day: { type: integer }
        per_week: { type: [integer, "null"] }
    PersonalRulesChange:
      type: object
      properties:
        days_ahead: { type: integer, minimum: 0, maximum: 366 }
        per_day: { type: integer, minimum: 1, maximum: 24 }
        per_week: { type: [integer, "null"], minimum: 1, maximum: 100 }
    TeamRules:
      type: object
      required: [days_ahead, min, max, board_max]
      properties:
        days_ahead: { type: integer }
        min: { type: integer }
        max: { type: integer }
        board_max: { type: integer }
    TeamRulesChange:
      type: object
      properties:
        days_ahead: { type: integer, minimum: 0, maximum: 366 }
        min: { type: integer, minimum: 1, maximum: 1000 }
        max: { type: integer, minimum: 1, maximum: 1000 }
        board_max: { type: integer, minimum: 1, maximum: 1000 }
    TokenRules:
      type: object
      required: [enabled, start, grant, grant_days, cap]
      properties:
        enabled: { type: boolean }
        start: { type: integer }
        grant: { type: integer }
        grant_days:
          type: array
          items: { type: integer }
        cap: { type: integer }
    TokenRulesChange:
      type: object
      properties:
        enabled: { type: boolean }
        start: { type: integer, minimum: 0, maximum: 1000 }
        grant: { type: integer, minimum: 0, maximum: 1000 }
        grant_days:
          type: array
          description: Days of the month. One that a month lacks is its last.
          minItems: 1
          maxItems: 31
          items: { type: integer, minimum: 1, maximum: 31 }
        cap: { type: integer, minimum: 1, maximum: 1000 }
    CheckInRules:
      type: object
      required: [enabled, minutes]
      properties:
        enabled: { type: boolean }
        minutes: { type: integer }
    CheckInRulesChange:
      type: object
      properties:
        enabled: { type: boolean }
        minutes: { type: integer, minimum: 1, maximum: 240 }
    ClubRules:
      type: object
      required: [slots, personal, team, tokens, check_in]
      properties:
        slots:
          type: array
          items: { $ref: "#/components/schemas/TrainingSlot" }
        personal: { $ref: "#/components/schemas/PersonalRules" }
        team: { $ref: "#/components/schemas/TeamRules" }
        tokens: { $ref: "#/components/schemas/TokenRules" }
        check_in: { $ref: "#/components/schemas/CheckInRules" }
    ClubRulesChange:
      type: object
      properties:
        expected: { $ref: "common.yaml#/components/schemas/Expected" }
        slots:
          type: array
          maxItems: 168
          items: { $ref: "#/components/schemas/TrainingSlotChange" }
        personal: { $ref: "#/components/schemas/PersonalRulesChange" }
        team: { $ref: "#/components/schemas/TeamRulesChange" }
        tokens: { $ref: "#/components/schemas/TokenRulesChange" }
        check_in: { $ref: "#/components/schemas/CheckInRulesChange" }
    ComingReservation:
      type: object
      required: [id, date, from, to, user_id, name, equipment, amount, kind, misfit]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        date: { $ref: "common.yaml#/components/schemas/Day" }
        from: { $ref: "#/components/schemas/SlotTime" }
        to: { $ref: "#/components/schemas/SlotTime" }
        user_id: { type: [integer, "null"] }
        name: { type: string, description: Its holder. }
        equipment: { type: string }
        amount: { type: integer }
        kind: { type: string, enum: [personal, captain, board, standing] }
        misfit: { type: [string, "null"], description: Why the rules would not allow it now. }
    ComingReservations:
      type: object
      required: [reservations]
      properties:
        reservations:
          type: array
          items: { $ref: "#/components/schemas/ComingReservation" }
    SlotAvailability:
      type: object
      required: [id, from, to, label, equipment]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        from: { type: string }
        to: { type: string }
        label: { type: [string, "null"] }
        equipment:
          type: array
          items: { $ref: "#/components/schemas/EquipmentAvailability" }
    HeldReservations:
      description: How many of the caller's reservations count against the quotas.
      type: object
      required: [day, week]
      properties:
        day: { type: integer }
        week: { type: integer, description: Personal ones only. }
    NoShow:
      type: object
      required: [id, date, from, to, name, team, equipment, amount]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        date: { $ref: "common.yaml#/components/schemas/Day" }
        from: { $ref: "#/components/schemas/SlotTime" }
        to: { $ref: "#/components/schemas/SlotTime" }
        name: { type: string }
        team: { type: [string, "null"] }
        equipment: { type: string }
        amount: { type: integer }
    NoShows:
      type: object
      required: [no_shows, page, pages]
      properties:
        no_shows:
          type: array
          items: { $ref: "#/components/schemas/NoShow" }
        page: { type: integer }
        pages: { type: integer, minimum: 1 }
    TeamName: { type: string, minLength: 1, maxLength: 60 }
    Roster:
      description: The captain is on the team whether listed or not.
      type: array
      maxItems: 100
      items: { $ref: "common.yaml#/components/schemas/Id" }
    NewTeam:
      type: object
      required: [name]
      properties:
        name: { $ref: "#/components/schemas/TeamName" }
        member_ids: { $ref: "#/components/schemas/Roster" }
    TeamChanges:
      type: object
      properties:
        expected: { $ref: "common.yaml#/components/schemas/Expected" }
        name: { $ref: "#/components/schemas/TeamName" }
        member_ids: { $ref: "#/components/schemas/Roster" }
        captain_id: { $ref: "common.yaml#/components/schemas/Id" }
    Teammate:
      type: object
      required: [user_id, name, username, can_lead]
      properties:
        user_id: { $ref: "common.yaml#/components/schemas/Id" }
        name: { type: string }
        username: { type: string }
        profile_picture: { type: string }
        can_lead: { type: boolean, description: A captain or on the board. }
    Teammates:
      type: object
      required: [people]
      properties:
        people:
          type: array
          items: { $ref: "#/components/schemas/Teammate" }
    Standing:
      type: object
      required: [id, equipment, amount, weekday, hours, from, until, coming]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        equipment: { type: string }
        amount: { type: integer }
        weekday: { $ref: "#/components/schemas/Weekday" }
        hours: { type: [string, "null"], examples: ["19:00–21:00"] }
        from: { $ref: "common.yaml#/components/schemas/Day" }
        until: { $ref: "common.yaml#/components/schemas/Day" }
        coming: { type: integer, description: How many of its weeks are still booked. }
    Team:
      type: object
      required: [id, name, captain_id, members, standing]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        name: { type: string }
        captain_id: { $ref: "common.yaml#/components/schemas/Id" }
        members:
          type: array
          items: { $ref: "#/components/schemas/Teammate" }
        standing:
          type: array
          description: Those that have not run out.
          items: { $ref: "#/components/schemas/Standing" }
    Teams:
      type: object
      required: [teams]
      properties:
        teams:
          type: array
          items: { $ref: "#/components/schemas/Team" }
    NewStanding:
      description: Both days are included, and at most a year apart.
      type: object
      required: [team_id, equipment_id, amount, weekday, from, until]
      properties:
        team_id: { $ref: "common.yaml#/components/schemas/Id" }
        equipment_id: { $ref: "common.yaml#/components/schemas/Id" }
        amount: { type: integer, minimum: 1, maximum: 1000 }
        weekday: { $ref: "#/components/schemas/Weekday" }
        slot_id:
          {
            type: [integer, "null"],
            minimum: 1,
            maximum: 2147483647,
            description: "All of the day's slots, when left out.",
          }
        from: { $ref: "common.yaml#/components/schemas/Day" }
        until: { $ref: "common.yaml#/components/schemas/Day" }
    SkippedDay:
      type: object
      required: [date, reason]
      properties:
        date: { $ref: "common.yaml#/components/schemas/Day" }
        reason: { type: string }
    StandingMade:
      type: object
      required: [id, booked, skipped]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        booked:
          type: array
          items: { $ref: "common.yaml#/components/schemas/Day" }
        skipped:
          type: array
          items: { $ref: "#/components/schemas/SkippedDay" }
    Reservation:
      type: object
      required: [id, date, equipment_reservation]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        date: { $ref: "common.yaml#/components/schemas/Day" }
        equipment_reservation:
          type: object
          required: [amount, equipment]
          properties:
            amount: { type: integer }
            equipment:
              type: object
              required: [name]
              properties:
                name: { type: string }
                id: { type: integer, x-capability: club-rules }
        is_team: { type: boolean, x-capability: token-ledger }
        tokens_paid: { type: integer, x-capability: token-ledger }
        from: { $ref: "#/components/schemas/SlotTime", x-capability: club-rules }
        to: { $ref: "#/components/schemas/SlotTime", x-capability: club-rules }
        slot_id: { type: [integer, "null"], x-capability: club-rules }
        label: { type: [string, "null"], description: Its slot's., x-capability: club-rules }
        starts_at: { $ref: "common.yaml#/components/schemas/Instant", x-capability: club-rules }
        ends_at: { $ref: "common.yaml#/components/schemas/Instant", x-capability: club-rules }
        checked_in: { type: boolean, x-capability: check-in }
        check_in_by:
          description: When it is released unless someone has checked in. Null if it never is.
          type: [string, "null"]
          format: date-time
          x-capability: check-in
        team: { type: [string, "null"], description: Its team's name., x-capability: teams }
        is_standing: { type: boolean, x-capability: teams }
        is_holder:
          description: False for a reservation that the caller has through a team.
          type: boolean
          x-capability: teams
    ReservationPage:
      type: object
      required: [reservations, page, pages]
      properties:
        reservations:
          type: array
          items: { $ref: "#/components/schemas/Reservation" }
        page: { type: integer }
        pages: { type: integer, minimum: 1 }
        upcoming:
          description: How many are for today or later, on all pages together.
          type: integer
          x-capability: schedule
    NewReservation:
      type: object
      required: [equipment_id, date]
      properties:
        equipment_id: { $ref: "common.yaml#/components/schemas/Id" }
        date: { $ref: "common.yaml#/components/schemas/Day" }
        amount: { type: integer, minimum: 1, maximum: 1000, description: "1, when left out." }
        is_team: { type: boolean }
        slot_id:
          description: All of the day's slots, when left out.
          type: [integer, "null"]
          minimum: 1
          maximum: 2147483647
          x-capability: club-rules
        team_id:
          description: >-
            A team that the caller is on. Left out, a team reservation is for the team that they
            lead, if that is exactly one. Null is for none.
          type: [integer, "null"]
          minimum: 1
          maximum: 2147483647
          x-capability: teams
    ReservationMade:
      type: object
      required: [success]
      properties:
        success: { type: boolean }
        reservation: { $ref: "#/components/schemas/Reservation", x-capability: schedule }
    CancellationReason:
      type: object
      properties:
        cancellation_reason: { type: [string, "null"], maxLength: 500 }
    ReservationCancelled:
      type: object
      required: [success]
      properties:
        success: { type: boolean }
        tokens_refunded: { type: integer, x-capability: token-ledger }
    Payment:
      type: object
      required: [tokens_paid, balance]
      properties:
        tokens_paid: { type: integer }
        balance: { type: integer, description: Also when it is frozen for lack of the role. }
    UserReservation:
      type: object
      required: [amount, user_id, reservation_id]
      properties:
        amount: { type: integer }
        user_id: { $ref: "common.yaml#/components/schemas/Id" }
        reservation_id: { $ref: "common.yaml#/components/schemas/Id" }
        name:
          description: What the caller may call this person.
          type: string
          x-capability: schedule
        profile_picture:
          description: The portrait of this person's partner, if they have one.
          type: string
          x-capability: schedule
        from: { $ref: "#/components/schemas/SlotTime", x-capability: club-rules }
        to: { $ref: "#/components/schemas/SlotTime", x-capability: club-rules }
        team: { type: [string, "null"], x-capability: teams }
        is_mine:
          description: The caller holds it, or is on its team.
          type: boolean
          x-capability: teams
        checked_in: { type: boolean, x-capability: check-in }
        check_in_by: { type: [string, "null"], format: date-time, x-capability: check-in }
    EquipmentAvailability:
      type: object
      required: [id, name, amount_left, allowed_to_reserve, user_reservation]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        name: { type: string }
        amount_left: { type: integer, description: What is free for all of the day or slot. }
        allowed_to_reserve:
          description: The day is open to the caller, and something is left.
          type: boolean
        user_reservation:
          description: By username. Someone outside the club's Discord server gets only their own.
          type: object
          additionalProperties: { $ref: "#/components/schemas/UserReservation" }
        amount: { type: integer, description: The whole stock., x-capability: schedule }
        reservation_count: { type: integer, x-capability: schedule }
        watching:
          description: The caller waits for this to free up.
          type: boolean
          x-capability: schedule
    DayAvailability:
      type: object
      required: [equipment]
      properties:
        equipment:
          type: array
          items: { $ref: "#/components/schemas/EquipmentAvailability" }
        closure:
          description: Why the day is closed, if it is.
          type: [string, "null"]
          x-capability: schedule
        watching:
          description: The caller asked to be told when a place frees up.
          type: boolean
          x-capability: schedule
        slots:
          description: The day's timed slots. Empty for a day that is booked whole.
          type: array
          items: { $ref: "#/components/schemas/SlotAvailability" }
          x-capability: club-rules
        held: { $ref: "#/components/schemas/HeldReservations", x-capability: club-rules }
    ScheduleDay:
      type: object
      required: [date, equipment, closure, watching]
      properties:
        date: { $ref: "common.yaml#/components/schemas/Day" }
        equipment:
          type: array
          items: { $ref: "#/components/schemas/EquipmentAvailability" }
        closure: { type: [string, "null"] }
        watching: { type: boolean }
        slots:
          description: The day's timed slots. Empty for a day that is booked whole.
          type: array
          items: { $ref: "#/components/schemas/SlotAvailability" }
          x-capability: club-rules
        held: { $ref: "#/components/schemas/HeldReservations", x-capability: club-rules }
    Schedule:
      type: object
      required: [days]
      properties:
        days:
          type: array
          items: { $ref: "#/components/schemas/ScheduleDay" }
    NoTrainingDates:
      type: object
      required: [dates]
      properties:
        dates:
          type: array
          items: { $ref: "common.yaml#/components/schemas/Day" }
        closures:
          type: array
          items: { $ref: "#/components/schemas/Closure" }
          x-capability: schedule
    CalendarAvailability:
      type: object
      required: [availability]
      properties:
        availability:
          description: By date.
          type: object
          additionalProperties:
            type: object
            required: [equipment]
            properties:
              equipment:
                description: By name.
                type: object
                additionalProperties:
                  type: object
                  required: [id, amount_left]
                  properties:
                    id: { $ref: "common.yaml#/components/schemas/Id" }
                    amount_left: { type: integer }
                    most_left:
                      description: What is free in the day's emptiest slot that has not ended.
                      type: integer
                      x-capability: club-rules
    TokenEntry:
      type: object
      required: [id, date, kind, amount, balance, note]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        date: { $ref: "common.yaml#/components/schemas/Day" }
        kind: { type: string, enum: [start, grant, reservation, refund, correction] }
        amount: { type: integer, description: Negative when tokens were taken. }
        balance: { type: integer, description: After this entry. }
        note:
          description: What was reserved, or the reason for a correction.
          type: [string, "null"]
    TokenLedger:
      type: object
      required: [balance, next_grant, entries, page, pages]
      properties:
        balance: { type: integer }
        next_grant:
          description: Null for someone who no longer has the role.
          type: [string, "null"]
          format: date
        entries:
          type: array
          items: { $ref: "#/components/schemas/TokenEntry" }
        page: { type: integer }
        pages: { type: integer, minimum: 1 }
    TokenHolder:
      type: object
      required: [user_id, name, username, role, balance]
      properties:
        user_id: { $ref: "common.yaml#/components/schemas/Id" }
        name: { type: string }
        username: { type: string }
        role: { type: string, enum: [board, captain, former] }
        balance: { type: integer }
    TokenHolders:
      type: object
      required: [holders]
      properties:
        holders:
          type: array
          items: { $ref: "#/components/schemas/TokenHolder" }
    TokenCorrection:
      type: object
      required: [amount, reason]
      properties:
        amount: { type: integer, minimum: -1000, maximum: 1000 }
        reason: { type: string, minLength: 1, maxLength: 500 }
    EquipmentName: { type: string, minLength: 1, maxLength: 60 }
    EquipmentAmount: { type: integer, minimum: 0, maximum: 1000 }
    NewEquipment:
      type: object
      required: [name, amount]
      properties:
        name: { $ref: "#/components/schemas/EquipmentName" }
        amount: { $ref: "#/components/schemas/EquipmentAmount" }
    Equipment:
      type: object
      required: [id, name, amount]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        name: { type: string }
        amount: { type: integer }
    InventoryItem:
      type: object
      required: [id, name, amount, retired, upcoming]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        name: { type: string }
        amount: { type: integer }
        retired: { type: boolean }
        upcoming: { type: integer, description: Its reservations from today on. }
    Inventory:
      type: object
      required: [equipment]
      properties:
        equipment:
          type: array
          items: { $ref: "#/components/schemas/InventoryItem" }
    EquipmentChanges:
      type: object
      properties:
        expected: { $ref: "common.yaml#/components/schemas/Expected" }
        name: { $ref: "#/components/schemas/EquipmentName" }
        amount: { $ref: "#/components/schemas/EquipmentAmount" }
        retired: { type: boolean }
        cancel_reservations:
          type: array
          maxItems: 5000
          items: { $ref: "common.yaml#/components/schemas/Id" }
    AffectedReservation:
      type: object
      required: [id, date, name, equipment, amount, tokens_paid]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        date: { $ref: "common.yaml#/components/schemas/Day" }
        name: { type: string, description: Its holder. }
        equipment: { type: string }
        amount: { type: integer }
        tokens_paid: { type: integer }
        from: { $ref: "#/components/schemas/SlotTime", x-capability: club-rules }
        to: { $ref: "#/components/schemas/SlotTime", x-capability: club-rules }
    AffectedReservations:
      type: object
      required: [reservations]
      properties:
        reservations:
          type: array
          items: { $ref: "#/components/schemas/AffectedReservation" }
    NewClosure:
      type: object
      required: [from, to, reason]
      properties:
        from: { $ref: "common.yaml#/components/schemas/Day" }
        to: { $ref: "common.yaml#/components/schemas/Day" }
        reason: { type: string, minLength: 1, maxLength: 200 }
    Closure:
      type: object
      required: [id, from, to, reason]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        from: { $ref: "common.yaml#/components/schemas/Day" }
        to: { $ref: "common.yaml#/components/schemas/Day" }
        reason: { type: string }
    Closures:
      type: object
      required: [closures]
      properties:
        closures:
          type: array
          items: { $ref: "#/components/schemas/Closure" }
    LateCancellation:
      type: object
      required: [id, date, name, equipment, amount, reason, cancelled_at]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        date: { $ref: "common.yaml#/components/schemas/Day" }
        name: { type: string }
        equipment: { type: string }
        amount: { type: integer }
        reason: { type: [string, "null"] }
        cancelled_at: { $ref: "common.yaml#/components/schemas/Instant" }
    LateCancellations:
      type: object
      required: [cancellations, page, pages]
      properties:
        cancellations:
          type: array
          items: { $ref: "#/components/schemas/LateCancellation" }
        page: { type: integer }
        pages: { type: integer, minimum: 1 }
    UsageDay:
      type: object
      required: [date, closed, reserved]
      properties:
        date: { $ref: "common.yaml#/components/schemas/Day" }
        closed: { type: boolean }
        reserved:
          description: The most units reserved at once, in the order of `equipment`.
          type: array
          items: { type: integer }
        no_shows: { type: integer, x-capability: check-in }
    TokenUse:
      x-adds-to: [CurrentUser, AdminUser]
      type: object
      properties:
        tokens_off:
          description: The club uses no tokens, so `equipment_tokens` is a balance that rests.
          type: boolean
          x-capability: club-rules
    Usage:
      type: object
      required: [equipment, days]
      properties:
        equipment:
          description: What is in use now, and anything retired that was reserved in the range.
          type: array
          items: { $ref: "#/components/schemas/Equipment" }
        days:
          type: array
          items: { $ref: "#/components/schemas/UsageDay" }
