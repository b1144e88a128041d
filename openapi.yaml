# Written by `make contract` from the routes and their schemas.
info:
  description: 'Neu is a card game for 2 to 7 players. Each plays a card onto a running total; whoever
    takes it past 101 loses a life, and the last with a life wins.


    To play: register, create a game with `{"bots": ["careful"]}`, and then post one of `you.legal` with
    the table''s `step` and `?wait=30` until `status` is `finished`.


    Reading needs no token, but a wrong token is 401 on every `/v1` route. A body is read as JSON whatever
    its `Content-Type`, may have 64 KiB, and is `{}` when empty. A field that is null counts as left out,
    and an unknown one is refused. Beyond the spellings given here, a whole number may be sent as text,
    and a card as a number, in any case or width, or in Japanese. Times are in UTC.


    Later releases may add fields to answers, so ignore those that you do not know. An operator can change
    the limits that are named here, except those in a schema. Every answer has an `X-Request-Id`.

    '
  license:
    name: MIT
    identifier: MIT
  title: Neu
  version: 1.0.0
servers:
- url: .
  description: The server that this contract came from.
paths:
  /v1/players:
    post:
      operationId: register
      tags:
      - Players
      summary: Register a player
      description: The token is shown this once and stored only as a hash, so do not repeat this request
        blindly.
      security:
      - token: []
      - {}
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Registration'
            example:
              name: ada
      responses:
        '201':
          description: A player and its token.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Credentials'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: This is not yours to do, or the registration key is wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`name_taken`: Another player, or a built-in bot, has this name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/me:
    get:
      operationId: get_me
      tags:
      - Players
      summary: Read your own player
      description: This is also the way to check a token.
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: A registered player, or a built-in bot.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/me/token:
    post:
      operationId: replace_token
      tags:
      - Players
      summary: Replace your token
      description: The old one stops working at once. If the answer is lost, only the operator can help.
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: A player and its token.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Credentials'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/players/{id}:
    get:
      operationId: get_player
      tags:
      - Players
      summary: Read a player
      description: The id is a seat's `player_id`. Built-in bots have one too.
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        description: The `id` of an earlier answer.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '200':
          description: A registered player, or a built-in bot.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such game, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/leaderboard:
    get:
      operationId: list_leaderboard
      tags:
      - Players
      summary: List the players by rating
      description: It holds those who have finished a match. A player whose rating changes between two
        pages may stand on both, or on neither.
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: limit
        description: The most items to answer. More than 200 is cut to that.
        schema:
          default: 50
          type: integer
          minimum: 1
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          default: null
          type:
          - string
          - 'null'
        required: false
      responses:
        '200':
          description: A page of players.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerPage'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/bots:
    get:
      operationId: list_bots
      tags:
      - Players
      summary: List the built-in bots
      description: Their names are what `bots` takes when you create a game or ask for a match.
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: limit
        description: The most items to answer. More than 200 is cut to that.
        schema:
          default: 50
          type: integer
          minimum: 1
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          default: null
          type:
          - string
          - 'null'
        required: false
      responses:
        '200':
          description: All built-in bots, weakest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BuiltInBotPage'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games:
    post:
      operationId: create_game
      tags:
      - Games
      summary: Create a game
      description: It starts as soon as every seat is taken. Built-in bots have played up to the next
        player's turn by the time of any answer, so a game of bots alone comes back finished. A game that
        is left waiting is cancelled after a day. A player may have 1,000 unfinished games.
      security:
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text of your own that is new. For a day at least, repeating the request with
          it gives the same game; another body with it is `invalid_request`.
        schema:
          type: string
          maxLength: 255
          pattern: ^[ -~]*$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            example:
              bots:
              - careful
      responses:
        '201':
          description: A game, as the caller may see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          links:
            get_table:
              operationId: get_table
              parameters:
                id: $response.body#/id
            cancel_game:
              operationId: cancel_game
              parameters:
                id: $response.body#/id
            join_game:
              operationId: join_game
              parameters:
                id: $response.body#/id
            leave_game:
              operationId: leave_game
              parameters:
                id: $response.body#/id
            play_move:
              operationId: play_move
              parameters:
                id: $response.body#/id
              requestBody:
                card: $response.body#/you/legal/0/card
                step: $response.body#/step
            draw_card:
              operationId: draw_card
              parameters:
                id: $response.body#/id
            resign:
              operationId: resign
              parameters:
                id: $response.body#/id
            list_moves:
              operationId: list_moves
              parameters:
                id: $response.body#/id
            get_replay:
              operationId: get_replay
              parameters:
                id: $response.body#/id
            get_record:
              operationId: get_record
              parameters:
                id: $response.body#/id
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    get:
      operationId: list_games
      tags:
      - Games
      summary: List games
      description: Newest first. Private games are left out, but for your own.
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: limit
        description: The most items to answer. More than 200 is cut to that.
        schema:
          default: 50
          type: integer
          minimum: 1
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          default: null
          type:
          - string
          - 'null'
        required: false
      - in: query
        name: status
        description: Only the games in this state.
        schema:
          type: string
          enum:
          - waiting
          - playing
          - finished
          - cancelled
        required: false
      - in: query
        name: player
        description: Only the games at which this name has a seat.
        schema:
          type: string
          minLength: 1
          maxLength: 32
        required: false
      responses:
        '200':
          description: A page of tables.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TablePage'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/matches:
    post:
      operationId: find_match
      tags:
      - Games
      summary: Sit down at a match
      description: You are seated at the oldest waiting match of that size and with those bots that you
        are not in, or at a new one. Matches have the standard rules and 30 seconds a card, and are the
        only rated games.
      security:
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text of your own that is new. For a day at least, repeating the request with
          it gives the same game; another body with it is `invalid_request`.
        schema:
          type: string
          maxLength: 255
          pattern: ^[ -~]*$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatch'
            example:
              seats: 2
      responses:
        '200':
          description: A game, as the caller may see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          links:
            play_move:
              operationId: play_move
              parameters:
                id: $response.body#/id
              requestBody:
                card: $response.body#/you/legal/0/card
                step: $response.body#/step
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{id}:
    get:
      operationId: get_table
      tags:
      - Games
      summary: Read a table, or wait for it
      description: With `wait`, the answer is held until it is your turn or the game is over; with `after_version`
        as well, until the version is past that. When time runs out, the answer is a plain 200 with the
        table as it is.
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        description: The `id` of an earlier answer.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - in: query
        name: wait
        description: How long to hold the answer, in seconds. More than 60 is cut to that.
        schema:
          default: 0
          type: number
          minimum: 0
        required: false
      - in: query
        name: after_version
        description: Wait for a `version` past this one, instead of for your turn.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      responses:
        '200':
          description: A game, as the caller may see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such game, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: cancel_game
      tags:
      - Games
      summary: Cancel a game
      description: Only its creator can, and only before the start. Cancelling twice is 200.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: The `id` of an earlier answer.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '200':
          description: A game, as the caller may see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: This is not yours to do, or the registration key is wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such game, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_started`: The game has started. `game_over`: The game is finished or cancelled.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{id}/seats:
    post:
      operationId: join_game
      tags:
      - Games
      summary: Take the lowest free seat
      description: If you have a seat already, you keep it. A match cannot be joined this way.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: The `id` of an earlier answer.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '200':
          description: A game, as the caller may see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          links:
            play_move:
              operationId: play_move
              parameters:
                id: $response.body#/id
              requestBody:
                card: $response.body#/you/legal/0/card
                step: $response.body#/step
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`: This is not yours to do, or the registration key is wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such game, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_started`: The game has started. `game_over`: The game is finished or cancelled.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{id}/seats/me:
    delete:
      operationId: leave_game
      tags:
      - Games
      summary: Give up your seat before the start
      description: A match that its last player leaves is cancelled.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: The `id` of an earlier answer.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '200':
          description: A game, as the caller may see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`: You have no seat at this table.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such game, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_started`: The game has started. `game_over`: The game is finished or cancelled.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{id}/moves:
    post:
      operationId: play_move
      tags:
      - Moves
      summary: Play a card
      description: If the log shows that you made this very move at `step`, the answer is 200 and nothing
        is played again. With `wait`, the answer is held until your next turn, so that a bot needs one
        request a move. A move that was saved is answered 200, whatever befalls its wait.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: The `id` of an earlier answer.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - in: query
        name: wait
        description: How long to hold the answer, in seconds. More than 60 is cut to that.
        schema:
          default: 0
          type: number
          minimum: 0
        required: false
      - in: query
        name: after_version
        description: Wait for a `version` past this one, instead of for your turn.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMove'
            example:
              card: '7'
              step: 0
      responses:
        '200':
          description: A game, as the caller may see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          links:
            play_move:
              operationId: play_move
              parameters:
                id: $response.body#/id
              requestBody:
                card: $response.body#/you/legal/0/card
                step: $response.body#/step
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`: You have no seat at this table.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such game, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`not_your_turn`: Another seat is on turn, or yours is out. `stale_step`: The game
            is no longer at `step`, and you did not take this action there. `game_not_started`: The game
            is waiting for players. `game_over`: The game is finished or cancelled.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it. `card_not_in_hand`:
            You do not hold this card. `double_on_double`: A DOUBLE cannot be the first card after a DOUBLE.
            `bad_target`: SHOT needs another seat that is in, and no other card takes a target. `over_limit`:
            The card would pass 101, which this game''s rules do not allow.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    get:
      operationId: list_moves
      tags:
      - Moves
      summary: Read the move log
      description: Oldest first. It holds only what everyone at the table saw.
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        description: The `id` of an earlier answer.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - in: query
        name: limit
        description: The most items to answer. More than 200 is cut to that.
        schema:
          default: 50
          type: integer
          minimum: 1
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          default: null
          type:
          - string
          - 'null'
        required: false
      - in: query
        name: after_step
        description: Only the entries past this step.
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      responses:
        '200':
          description: A page of a move log.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LogPage'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such game, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{id}/draw:
    post:
      operationId: draw_card
      tags:
      - Moves
      summary: Take the card that you did not draw
      description: It is open to the seat in `may_draw`, on turn or not, until the next card is played.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: The `id` of an earlier answer.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - in: query
        name: wait
        description: How long to hold the answer, in seconds. More than 60 is cut to that.
        schema:
          default: 0
          type: number
          minimum: 0
        required: false
      - in: query
        name: after_version
        description: Wait for a `version` past this one, instead of for your turn.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDraw'
            example:
              step: 1
      responses:
        '200':
          description: A game, as the caller may see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          links:
            play_move:
              operationId: play_move
              parameters:
                id: $response.body#/id
              requestBody:
                card: $response.body#/you/legal/0/card
                step: $response.body#/step
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`: You have no seat at this table.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such game, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`not_your_turn`: Another seat is on turn, or yours is out. `stale_step`: The game
            is no longer at `step`, and you did not take this action there. `no_draw_open`: You have no
            card to draw. `game_not_started`: The game is waiting for players. `game_over`: The game is
            finished or cancelled.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{id}/resign:
    post:
      operationId: resign
      tags:
      - Moves
      summary: Resign
      description: You can at any time, on turn or not. Resigning twice is 200.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: The `id` of an earlier answer.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '200':
          description: A game, as the caller may see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          links:
            play_move:
              operationId: play_move
              parameters:
                id: $response.body#/id
              requestBody:
                card: $response.body#/you/legal/0/card
                step: $response.body#/step
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`: You have no seat at this table.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such game, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`not_your_turn`: Another seat is on turn, or yours is out. `game_not_started`:
            The game is waiting for players. `game_over`: The game is finished or cancelled.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{id}/replay:
    get:
      operationId: get_replay
      tags:
      - Moves
      summary: Read the table at any step
      description: It is rebuilt from the log. Once the game is finished it shows every hand; before,
        only yours.
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        description: The `id` of an earlier answer.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - in: query
        name: step
        description: 'How many actions to replay: 0 is the deal. By default all.'
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      responses:
        '200':
          description: A table as it was at one step.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such game, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_started`: The game is waiting for players. `game_over`: The game is
            finished or cancelled.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{id}/record:
    get:
      operationId: get_record
      tags:
      - Moves
      summary: Read a finished game's record
      description: Saved as a file, it is what `neu replay`, `neu verify` and `neu review` read.
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        description: The `id` of an earlier answer.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '200':
          description: 'A finished game: all else follows from its seed and its actions.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`: There is no such game, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_not_finished`: The game is not finished.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/turns:
    get:
      operationId: list_turns
      tags:
      - Turns
      summary: List the tables where it is your turn
      description: With `wait`, the answer is held until there is one, or until you have fewer unfinished
        games than `unfinished`.
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: The most items to answer. More than 200 is cut to that.
        schema:
          default: 50
          type: integer
          minimum: 1
        required: false
      - in: query
        name: wait
        description: How long to hold the answer, in seconds. More than 60 is cut to that.
        schema:
          default: 0
          type: number
          minimum: 0
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          default: null
          type:
          - string
          - 'null'
        required: false
      - in: query
        name: unfinished
        description: A wait also ends once you have fewer unfinished games than this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      responses:
        '200':
          description: The tables at which it is your turn, longest waiting first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Turns'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      operationId: play_turns
      tags:
      - Turns
      summary: Play a card in each of many games
      description: The moves are saved in one commit, and one that is refused does not hold up the others.
        Then it answers, and waits, as the GET does. It is safe to repeat.
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: The most items to answer. More than 200 is cut to that.
        schema:
          default: 50
          type: integer
          minimum: 1
        required: false
      - in: query
        name: wait
        description: How long to hold the answer, in seconds. More than 60 is cut to that.
        schema:
          default: 0
          type: number
          minimum: 0
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          default: null
          type:
          - string
          - 'null'
        required: false
      - in: query
        name: unfinished
        description: A wait also ends once you have fewer unfinished games than this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TurnMoves'
            example:
              moves:
              - game: Vq3kX9c2mT7hLw5d
                card: '7'
                step: 0
      responses:
        '200':
          description: What came of the moves, and the turns after them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayedTurns'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /healthz:
    get:
      operationId: get_health
      tags:
      - System
      summary: Check the instance
      description: It is 200 when the database answers.
      security: []
      parameters: []
      responses:
        '200':
          description: The instance and its database answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds.
              required: true
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /metrics:
    get:
      operationId: get_metrics
      tags:
      - System
      summary: Read the metrics
      description: In Prometheus's text format, summed over this instance's workers.
      security: []
      parameters: []
      responses:
        '200':
          description: The text.
          content:
            text/plain: {}
  /openapi.yaml:
    get:
      operationId: get_contract
      tags:
      - System
      summary: Read this contract
      description: '`/docs` shows it as a page.'
      security: []
      parameters: []
      responses:
        '200':
          description: The text.
          content:
            application/yaml: {}
tags:
- name: Players
  description: Who plays, and how well.
- name: Games
  description: Open, find, join and watch games.
- name: Moves
  description: Play, and read what was played.
- name: Turns
  description: Play many games at once, over one connection.
- name: System
  description: For load balancers, monitoring and code generators.
openapi: 3.1.0
components:
  schemas:
    Card:
      type: string
      enum:
      - '1'
      - '2'
      - '3'
      - '4'
      - '5'
      - '6'
      - '7'
      - '8'
      - '9'
      - '10'
      - '50'
      - '-1'
      - '-10'
      - '101'
      - PASS
      - TURN
      - SHOT
      - DOUBLE
      description: In canonical order. A number is added to the total, but `101` sets it. `PASS` moves
        the turn on, `TURN` reverses the direction, `SHOT` names who plays next, and `DOUBLE` makes the
        next seat owe two cards.
    Registration:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 32
          description: Unique, whatever its case or width.
        registration_key:
          type: string
          default: ''
          description: Needed if the server's operator has set one.
      required:
      - name
      additionalProperties: false
    Credentials:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        token:
          type: string
          description: 'Send it as `Authorization: Bearer TOKEN`. It is shown this once.'
      required:
      - id
      - name
      - token
      description: A player and its token.
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          description: For programs. Later releases may add codes.
          enum:
          - malformed_json
          - unauthenticated
          - not_seated
          - forbidden
          - not_found
          - method_not_allowed
          - not_your_turn
          - stale_step
          - no_draw_open
          - game_not_started
          - game_started
          - game_not_finished
          - game_over
          - name_taken
          - too_large
          - invalid_request
          - card_not_in_hand
          - double_on_double
          - bad_target
          - over_limit
          - too_many
          - internal_error
          - unavailable
        detail:
          type: string
          description: 'For people: what is wrong, and what to do.'
        errors:
          type: object
          description: 'For `invalid_request`: what is wrong, by field.'
          additionalProperties:
            type: array
            items:
              type: string
      required:
      - code
      - detail
      - status
      - title
      - type
      description: A refusal, as in RFC 9457. A refused request has changed nothing.
    Player:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        bot:
          type: boolean
          description: Whether this is a built-in bot.
        rating:
          type: number
          description: From matches alone. It starts at 1000.
        games_played:
          type: integer
          description: Finished games of any kind.
        games_won:
          type: integer
        matches_played:
          type: integer
          description: The finished games that were rated.
      required:
      - bot
      - games_played
      - games_won
      - id
      - matches_played
      - name
      - rating
      description: A registered player, or a built-in bot.
    PlayerPage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
        items:
          type: array
          items:
            $ref: '#/components/schemas/Player'
      required:
      - items
      - next
      description: A page of players.
    BuiltInBot:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        bot:
          type: boolean
          description: Whether this is a built-in bot.
        rating:
          type: number
          description: From matches alone. It starts at 1000.
        games_played:
          type: integer
          description: Finished games of any kind.
        games_won:
          type: integer
        matches_played:
          type: integer
          description: The finished games that were rated.
        description:
          type: string
          description: How it plays.
      required:
      - bot
      - description
      - games_played
      - games_won
      - id
      - matches_played
      - name
      - rating
      description: A bot that the server plays.
    BuiltInBotPage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
        items:
          type: array
          items:
            $ref: '#/components/schemas/BuiltInBot'
      required:
      - items
      - next
      description: All built-in bots, weakest first.
    HouseRules:
      type: object
      properties:
        lives:
          default: 3
          type: integer
          minimum: 1
          maximum: 9
          description: Each seat's lives at the start.
        allow_bust:
          default: true
          type: boolean
          description: If false, a card that would pass 101 is not legal.
        floor_at_zero:
          default: false
          type: boolean
          description: If true, the total never goes below 0.
        redeal:
          default: true
          type: boolean
          description: If false, a new round keeps the cards where they are.
      additionalProperties: false
    NewGame:
      type: object
      properties:
        seats:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 7
          description: By default you and the bots, at least 2.
        bots:
          type: array
          description: Built-in bots, which take the last seats. The server plays them.
          maxItems: 7
          items:
            type: string
            enum:
            - random
            - careful
            - expert
        join:
          default: true
          type: boolean
          description: Whether you take seat 0.
        rules:
          $ref: '#/components/schemas/HouseRules'
        turn_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 604800
          description: The time for one card; by default there is no clock. When it runs out, the server
            plays as `careful` would. The third time in a row, it resigns the seat.
        seed:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 128
          description: Fixes the deals, for practice and tests. It is public from the start.
        first_seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 6
          description: Who starts; by default the seed decides.
        private:
          default: false
          type: boolean
          description: If true the game is not listed, and its id is the invitation.
      additionalProperties: false
    Rules:
      type: object
      properties:
        lives:
          type: integer
          minimum: 1
          maximum: 9
        allow_bust:
          type: boolean
        floor_at_zero:
          type: boolean
        redeal:
          type: boolean
      required:
      - allow_bust
      - floor_at_zero
      - lives
      - redeal
      description: The house rules of a game, as in `HouseRules`.
    Seat:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 6
        player_id:
          type:
          - string
          - 'null'
          description: Null while the seat is free.
        name:
          type:
          - string
          - 'null'
          description: Null while the seat is free.
        bot:
          type: boolean
          description: Whether a built-in bot sits here.
        lives:
          type: integer
          description: 0 once it is out.
          minimum: 0
          maximum: 9
        cards:
          type: integer
          description: How many it holds.
          minimum: 0
          maximum: 3
      required:
      - bot
      - cards
      - lives
      - name
      - player_id
      - seat
      description: A seat, as everyone sees it.
    Play:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 6
        card:
          $ref: '#/components/schemas/Card'
        target:
          type:
          - integer
          - 'null'
          description: The seat that a SHOT names.
          minimum: 0
          maximum: 6
      required:
      - card
      - seat
      - target
      description: A card that was played.
    Move:
      type: object
      properties:
        card:
          $ref: '#/components/schemas/Card'
        target:
          type:
          - integer
          - 'null'
          description: The seat that a SHOT names.
          minimum: 0
          maximum: 6
      required:
      - card
      - target
      description: A legal move.
    You:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 6
        hand:
          type: array
          description: In canonical order.
          items:
            $ref: '#/components/schemas/Card'
        totals:
          type: array
          description: The total that each card of `hand` would leave.
          items:
            type: integer
        legal:
          type: array
          description: Empty off turn. On turn it is empty only if you have to draw first.
          items:
            $ref: '#/components/schemas/Move'
      required:
      - hand
      - legal
      - seat
      - totals
      description: What only the caller's seat knows.
    LostRound:
      type: object
      properties:
        loser:
          type: integer
          minimum: 0
          maximum: 6
        total:
          type: integer
        plays:
          type: array
          items:
            $ref: '#/components/schemas/Play'
      required:
      - loser
      - plays
      - total
      description: How a round ended.
    Table:
      type: object
      properties:
        id:
          type: string
        status:
          type: string
          enum:
          - waiting
          - playing
          - finished
          - cancelled
        version:
          type: integer
          description: Rises with every change, a join included.
        step:
          type: integer
          description: The number of actions so far.
        rules:
          $ref: '#/components/schemas/Rules'
        rated:
          type: boolean
          description: Whether this is a match.
        private:
          type: boolean
        turn_seconds:
          type:
          - integer
          - 'null'
          description: The time for one card.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: When the time of the seat on turn is up.
        creator_id:
          type:
          - string
          - 'null'
          description: The player who may cancel it. Null in a match.
        created_at:
          type: string
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        seed_hash:
          type: string
          description: The SHA-256 of the seed's UTF-8, in hex.
        seed:
          type:
          - string
          - 'null'
          description: Null until the game is finished, unless its creator gave it.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        round:
          type: integer
          description: From 1; 0 before the start.
        total:
          type: integer
          description: Whoever takes it past 101 loses a life.
        direction:
          type: integer
          description: 1 for rising seat numbers, -1 for falling ones.
          enum:
          - 1
          - -1
        turn:
          type:
          - integer
          - 'null'
          description: Null unless the game is playing.
          minimum: 0
          maximum: 6
        cards_owed:
          type: integer
          description: 2 for the first card after a DOUBLE.
          enum:
          - 1
          - 2
        may_draw:
          type:
          - integer
          - 'null'
          description: The seat that has not drawn, and still can.
          minimum: 0
          maximum: 6
        pile:
          type: integer
          description: The cards left to draw before a reshuffle.
        discards:
          type: array
          description: What lies face up. A reshuffle empties it.
          items:
            $ref: '#/components/schemas/Card'
        plays:
          type: array
          description: This round's cards, in order.
          items:
            $ref: '#/components/schemas/Play'
        out:
          type: array
          description: The seats that are out, first out first.
          items:
            type: integer
            minimum: 0
            maximum: 6
        you:
          description: Null for a spectator.
          anyOf:
          - $ref: '#/components/schemas/You'
          - type: 'null'
        last_round:
          description: The round before this one.
          anyOf:
          - $ref: '#/components/schemas/LostRound'
          - type: 'null'
        winner:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 6
        ranking:
          type:
          - array
          - 'null'
          description: The winner, then the others from last out to first out.
          items:
            type: integer
            minimum: 0
            maximum: 6
      required:
      - cards_owed
      - created_at
      - creator_id
      - deadline
      - direction
      - discards
      - finished_at
      - id
      - last_round
      - may_draw
      - out
      - pile
      - plays
      - private
      - ranking
      - rated
      - round
      - rules
      - seats
      - seed
      - seed_hash
      - status
      - step
      - total
      - turn
      - turn_seconds
      - version
      - winner
      - you
      description: A game, as the caller may see it.
    NewMatch:
      type: object
      properties:
        seats:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 7
          description: By default you and the bots, at least 2.
        bots:
          type: array
          description: Built-in bots, which take the last seats. The server plays them.
          maxItems: 7
          items:
            type: string
            enum:
            - random
            - careful
            - expert
      additionalProperties: false
    TablePage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
        items:
          type: array
          items:
            $ref: '#/components/schemas/Table'
      required:
      - items
      - next
      description: A page of tables.
    NewMove:
      type: object
      properties:
        step:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: The table's `step` at which you chose this. With it, the request is safe to repeat.
        card:
          $ref: '#/components/schemas/Card'
        target:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: The seat that SHOT names; optional if there is only one.
        draw:
          default: true
          type: boolean
          description: If false, you can still draw until the next card is played.
      required:
      - card
      additionalProperties: false
    NewDraw:
      type: object
      properties:
        step:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: The table's `step` at which you chose this. With it, the request is safe to repeat.
      additionalProperties: false
    LogEntry:
      type: object
      properties:
        step:
          type: integer
          description: From 1.
        round:
          type: integer
        seat:
          type: integer
          minimum: 0
          maximum: 6
        action:
          type: string
          enum:
          - play
          - draw
          - resign
        card:
          anyOf:
          - $ref: '#/components/schemas/Card'
          - type: 'null'
        target:
          type:
          - integer
          - 'null'
          description: The seat that a SHOT names.
          minimum: 0
          maximum: 6
        draw:
          type:
          - boolean
          - 'null'
          description: As it was asked for. Null unless a card was played.
        total:
          type: integer
          description: The total that the action left in its own round.
        loser:
          type:
          - integer
          - 'null'
          description: The seat that lost the round by it.
          minimum: 0
          maximum: 6
        auto:
          type: boolean
          description: Whether the turn clock acted for the seat.
        at:
          type: string
          format: date-time
      required:
      - action
      - at
      - auto
      - card
      - draw
      - loser
      - round
      - seat
      - step
      - target
      - total
      description: An action, and what came of it.
    LogPage:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
        items:
          type: array
          items:
            $ref: '#/components/schemas/LogEntry'
      required:
      - items
      - next
      description: A page of a move log.
    Replay:
      type: object
      properties:
        id:
          type: string
        status:
          type: string
          enum:
          - waiting
          - playing
          - finished
          - cancelled
        version:
          type: integer
          description: Rises with every change, a join included.
        step:
          type: integer
          description: The number of actions so far.
        rules:
          $ref: '#/components/schemas/Rules'
        rated:
          type: boolean
          description: Whether this is a match.
        private:
          type: boolean
        turn_seconds:
          type:
          - integer
          - 'null'
          description: The time for one card.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: When the time of the seat on turn is up.
        creator_id:
          type:
          - string
          - 'null'
          description: The player who may cancel it. Null in a match.
        created_at:
          type: string
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        seed_hash:
          type: string
          description: The SHA-256 of the seed's UTF-8, in hex.
        seed:
          type:
          - string
          - 'null'
          description: Null until the game is finished, unless its creator gave it.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        round:
          type: integer
          description: From 1; 0 before the start.
        total:
          type: integer
          description: Whoever takes it past 101 loses a life.
        direction:
          type: integer
          description: 1 for rising seat numbers, -1 for falling ones.
          enum:
          - 1
          - -1
        turn:
          type:
          - integer
          - 'null'
          description: Null unless the game is playing.
          minimum: 0
          maximum: 6
        cards_owed:
          type: integer
          description: 2 for the first card after a DOUBLE.
          enum:
          - 1
          - 2
        may_draw:
          type:
          - integer
          - 'null'
          description: The seat that has not drawn, and still can.
          minimum: 0
          maximum: 6
        pile:
          type: integer
          description: The cards left to draw before a reshuffle.
        discards:
          type: array
          description: What lies face up. A reshuffle empties it.
          items:
            $ref: '#/components/schemas/Card'
        plays:
          type: array
          description: This round's cards, in order.
          items:
            $ref: '#/components/schemas/Play'
        out:
          type: array
          description: The seats that are out, first out first.
          items:
            type: integer
            minimum: 0
            maximum: 6
        you:
          description: Null for a spectator.
          anyOf:
          - $ref: '#/components/schemas/You'
          - type: 'null'
        last_round:
          description: The round before this one.
          anyOf:
          - $ref: '#/components/schemas/LostRound'
          - type: 'null'
        winner:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 6
        ranking:
          type:
          - array
          - 'null'
          description: The winner, then the others from last out to first out.
          items:
            type: integer
            minimum: 0
            maximum: 6
        hands:
          type: array
          description: Every seat's, once the game is finished.
          items:
            type: array
            items:
              $ref: '#/components/schemas/Card'
      required:
      - cards_owed
      - created_at
      - creator_id
      - deadline
      - direction
      - discards
      - finished_at
      - id
      - last_round
      - may_draw
      - out
      - pile
      - plays
      - private
      - ranking
      - rated
      - round
      - rules
      - seats
      - seed
      - seed_hash
      - status
      - step
      - total
      - turn
      - turn_seconds
      - version
      - winner
      - you
      description: A table as it was at one step.
    Action:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 6
        action:
          type: string
          enum:
          - play
          - draw
          - resign
        card:
          $ref: '#/components/schemas/Card'
        target:
          type:
          - integer
          - 'null'
          description: The seat that a SHOT names.
          minimum: 0
          maximum: 6
        draw:
          type: boolean
        auto:
          type: boolean
          description: True if the turn clock acted for the seat.
      required:
      - action
      - seat
      description: One step of a record. Only a `play` has `card`, `target` and `draw`.
    Record:
      type: object
      properties:
        format:
          type: string
          enum:
          - neu-record
        version:
          type: integer
          enum:
          - 1
        seed:
          type: string
        first_seat:
          type:
          - integer
          - 'null'
          description: Null if the seed decided.
          minimum: 0
          maximum: 6
        rules:
          $ref: '#/components/schemas/Rules'
        players:
          type: array
          description: The names, by seat.
          items:
            type: string
        actions:
          type: array
          items:
            $ref: '#/components/schemas/Action'
        ranking:
          type: array
          description: The winner first.
          items:
            type: integer
            minimum: 0
            maximum: 6
        id:
          type: string
        finished_at:
          type: string
          format: date-time
      required:
      - actions
      - finished_at
      - first_seat
      - format
      - id
      - players
      - ranking
      - rules
      - seed
      - version
      description: 'A finished game: all else follows from its seed and its actions.'
    Turns:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
        items:
          type: array
          items:
            $ref: '#/components/schemas/Table'
        unfinished:
          type: integer
          description: The number of your games that are waiting or playing.
        unfinished_ids:
          type: array
          description: Their ids.
          items:
            type: string
      required:
      - items
      - next
      - unfinished
      - unfinished_ids
      description: The tables at which it is your turn, longest waiting first.
    TurnMove:
      type: object
      properties:
        step:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The table's `step` at which you chose this. With it, the request is safe to repeat.
        card:
          $ref: '#/components/schemas/Card'
        target:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: The seat that SHOT names; optional if there is only one.
        draw:
          default: true
          type: boolean
          description: If false, you can still draw until the next card is played.
        game:
          type: string
          minLength: 1
          maxLength: 64
          description: The game's id.
      required:
      - card
      - game
      - step
      additionalProperties: false
    TurnMoves:
      type: object
      properties:
        moves:
          type: array
          maxItems: 200
          description: One a game.
          items:
            $ref: '#/components/schemas/TurnMove'
      required:
      - moves
      additionalProperties: false
    MoveResult:
      type: object
      properties:
        game:
          type: string
        status:
          type: integer
          description: 200 if it was played, now or before.
        code:
          type:
          - string
          - 'null'
          description: Why it was refused, as in `Problem`.
        detail:
          type:
          - string
          - 'null'
      required:
      - code
      - detail
      - game
      - status
      description: What one move would have been answered on its own.
    PlayedTurns:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
        items:
          type: array
          items:
            $ref: '#/components/schemas/Table'
        unfinished:
          type: integer
          description: The number of your games that are waiting or playing.
        unfinished_ids:
          type: array
          description: Their ids.
          items:
            type: string
        results:
          type: array
          description: In the order of the moves.
          items:
            $ref: '#/components/schemas/MoveResult'
      required:
      - items
      - next
      - results
      - unfinished
      - unfinished_ids
      description: What came of the moves, and the turns after them.
    Health:
      type: object
      properties:
        status:
          type: string
          enum:
          - ok
        version:
          type: string
          description: The release of Neu.
      required:
      - status
      - version
      description: The instance and its database answer.
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From `POST /v1/players`.
