openapi: 3.1.0
info:
  title: Quiz
  version: 1.0.0
x-guard-steps:
  quizRules: { call: /quiz/me, field: must_read_rules, shell: true }
paths:
  /quiz/me:
    get:
      operationId: getQuizPlayer
      summary: Whether the caller has yet to read the rules
      x-access: user
      x-capability: quiz
      responses:
        "200":
          description: The caller.
          content:
            application/json:
              schema:
                type: object
                required: [must_read_rules]
                properties:
                  must_read_rules: { type: boolean }
        default: { $ref: "common.yaml#/components/responses/Failure" }
components:
  schemas:
    QuizSettings:
      x-adds-to: [ClubSettingsChange, Club]
      type: object
      properties:
        quiz_is_strict: { type: boolean, x-capability: quiz }
