# Written by `make contract` from the routes and their schemas.
openapi: 3.1.0
info:
  description: |
    Neu is a card game for 2 to 7 players. Each in turn plays one of three cards onto a running total,
    and draws another. Whoever takes the total past 101 loses a life, and a new round starts at 0. The
    last seat with a life wins. The server lists your legal moves, so a client needs no more rules.

    ## Playing

    1. `POST /v1/players` with a name, and keep the `token`.
    2. `POST /v1/games` with `{"bots": ["careful"]}`. The answer is a table.
    3. While `status` is `waiting` or `playing`:
       - if `turn` is not `you.seat`, get `/v1/games/{id}?wait=30`;
       - if it is and `you.legal` is empty, post to `/v1/games/{id}/draw`;
       - else post one of `you.legal`, with the table's `step`, to `/v1/games/{id}/moves?wait=30`.

    Each of these answers the next table. On `stale_step`, read the table again.

    ## Requests

    - Reading needs no token, except for `/v1/me`, `/v1/turns` and `/v1/invitations`. A wrong token is
      401 on every `/v1` route.
    - A body is read as JSON whatever its `Content-Type`, may have 64 KiB, and is `{}` when empty.
    - A field that is null or a parameter that is empty counts as left out. An unknown one is refused,
      and so are several values for a parameter that takes one. A refusal names 20 errors at most.
    - Beyond the spellings given here, a whole number or a boolean may be sent as text, and a card as
      a number, in any case or width, or in Japanese. Answers have only the spellings given here.
    - An operator can change the limits that are named in descriptions, but not those in schemas.

    ## Answers

    - Later releases may add fields, and values to a list that is marked `x-extensible-enum`, such as
      the codes of a `Problem`. Ignore what you do not know.
    - Times are RFC 3339, in UTC. Seats are numbered from 0.
    - A list is `{items, next}`. Send `next` as `cursor`, with the same query, until it is null.
    - A refusal is a `Problem`, as is the 404 for an unknown route and the 405 for a wrong method.
    - Every answer has an `X-Request-Id`, which finds the request in the server's log.

    ## Trying again

    After 429 or 503, wait for `Retry-After`. If an answer is lost, you can repeat any request,
    provided that a move or a draw has its `step`, and whatever creates something, a token too, has its
    `Idempotency-Key`. Let a request's timeout be longer than its `wait`.

    ## Checking a deal

    `seed_hash` is public from the start and `seed` at the end, so anyone can check that the deals
    were fixed before play. `GET /v1/games/{id}/replay?step=0` then shows the first deal.

    1. The deck is 58 cards in the order of `Card`: three each of `1` to `9`, six `10`, two `50`, two
       `-1`, four `-10`, five `101`, four `PASS`, four `TURN`, two `SHOT` and two `DOUBLE`.
    2. Their keys are the SHAKE-256 of the UTF-8 text `{seed}:{round}:0`, read as big-endian unsigned
       64-bit integers. Sort the cards by key, stably. The first is the top of the pile.
    3. The lowest seat that is in gets the top three cards, the next seat the next three, and so on.
    4. Unless `first_seat` was given, the first key of `{seed}:first`, modulo the number of seats, starts.
  license:
    name: MIT
    identifier: MIT
  title: Neu
  version: 2.0.0
servers:
- url: .
  description: The server that this contract came from.
tags:
- name: Players
  description: Who plays, and how well.
- name: Games
  description: Open, find, join and watch games.
- name: Friends
  description: Answer invitations, run a table of your own, and play again.
- name: Moves
  description: Play, and read what was played.
- name: Turns
  description: Play many games at once, over one connection.
- name: Tournaments
  description: Round-robins for a class, for friends, or for a challenge.
- name: Events
  description: Follow what happens.
- name: System
  description: For load balancers, monitoring and code generators.
paths:
  /v1/players:
    post:
      operationId: register
      tags:
      - Players
      summary: Register a player
      description: The token is stored only as a hash. If the answer is lost, a repeat with the same `Idempotency-Key`
        gives it again, for a day at least.
      security:
      - token: []
      - {}
      parameters:
      - name: Idempotency-Key
        in: header
        description: 32 or more random characters, such as a UUID; a shorter key is ignored. A repeat
          with it gives the same token, so keep it as secret as the token.
        schema:
          type: string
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
          links:
            get_player:
              operationId: get_player
              parameters:
                id: $response.body#/id
            get_rank:
              operationId: get_rank
              parameters:
                id: $response.body#/id
            list_ratings:
              operationId: list_ratings
              parameters:
                id: $response.body#/id
            list_opponents:
              operationId: list_opponents
              parameters:
                id: $response.body#/id
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '403':
          description: '`forbidden`: This is not yours to do, or the registration key is wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: '`name_taken`: Another player, or a built-in bot, has this name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                name_taken:
                  $ref: '#/components/examples/name_taken'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
    get:
      operationId: list_players
      tags:
      - Players
      summary: Search the players
      description: The player of exactly that name comes first, then those whose names start so, then
        the rest. Built-in bots are found too, and banned players are not.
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
          type: string
        required: false
      - in: query
        name: name
        description: Any part of a name, in any case or width, with or without accents.
        schema:
          type: string
          minLength: 1
          maxLength: 32
        required: false
      responses:
        '200':
          description: A page of the players that a search has found, the closest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FoundPlayerPage'
          links:
            list_players:
              operationId: list_players
              parameters:
                cursor: $response.body#/next
            get_player:
              operationId: get_player
              parameters:
                id: $response.body#/items/0/id
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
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
          links:
            get_player:
              operationId: get_player
              parameters:
                id: $response.body#/id
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/me/token:
    post:
      operationId: replace_token
      tags:
      - Players
      summary: Replace your token
      description: The old one stops working at once. If the answer is lost, repeat the request with the
        old token and the same `Idempotency-Key`.
      security:
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: 32 or more random characters, such as a UUID; a shorter key is ignored. A repeat
          with it gives the same token, so keep it as secret as the token.
        schema:
          type: string
      responses:
        '200':
          description: A player and its token.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Credentials'
          links:
            get_player:
              operationId: get_player
              parameters:
                id: $response.body#/id
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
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
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `Player`.
        example: b7Kq2mXw
      responses:
        '200':
          description: A registered player, or a built-in bot.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/players/{id}/rank:
    get:
      operationId: get_rank
      tags:
      - Players
      summary: Read a player's rank
      description: It is the player's place in `GET /v1/leaderboard`.
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `Player`.
        example: b7Kq2mXw
      responses:
        '200':
          description: A player's place on the leaderboard.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rank'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/players/{id}/ratings:
    get:
      operationId: list_ratings
      tags:
      - Players
      summary: Read the history of a rating
      description: It has an item for each of the player's finished matches, newest first.
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `Player`.
        example: b7Kq2mXw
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
          type: string
        required: false
      responses:
        '200':
          description: A page of a rating's history, newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatingPage'
          links:
            list_ratings:
              operationId: list_ratings
              parameters:
                cursor: $response.body#/next
                id: $request.path.id
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/players/{id}/opponents:
    get:
      operationId: list_opponents
      tags:
      - Players
      summary: List a player's opponents
      description: Finished games of every kind count, but private ones only if you are one of the two.
        An opponent whose games change between two pages may be missed.
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `Player`.
        example: b7Kq2mXw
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
          type: string
        required: false
      - in: query
        name: name
        description: Only the opponent of this name.
        schema:
          type: string
          minLength: 1
          maxLength: 32
        required: false
      - in: query
        name: search
        description: Only those whose name has this part, as in the search for players.
        schema:
          type: string
          minLength: 1
          maxLength: 32
        required: false
      responses:
        '200':
          description: A page of a player's opponents, those with the most games first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpponentPage'
          links:
            list_opponents:
              operationId: list_opponents
              parameters:
                cursor: $response.body#/next
                id: $request.path.id
            get_player:
              operationId: get_player
              parameters:
                id: $response.body#/items/0/id
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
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
          type: string
        required: false
      responses:
        '200':
          description: A page of players, best first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerPage'
          links:
            list_leaderboard:
              operationId: list_leaderboard
              parameters:
                cursor: $response.body#/next
            get_player:
              operationId: get_player
              parameters:
                id: $response.body#/items/0/id
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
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
          type: string
        required: false
      responses:
        '200':
          description: A page of built-in bots, weakest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BuiltInBotPage'
          links:
            list_bots:
              operationId: list_bots
              parameters:
                cursor: $response.body#/next
            get_player:
              operationId: get_player
              parameters:
                id: $response.body#/items/0/id
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/games:
    post:
      operationId: create_game
      tags:
      - Games
      summary: Create a game
      description: It starts as soon as every seat is taken. Built-in bots have played up to the next
        player's turn by the time of any answer, so a game of bots alone comes back finished. A game that
        is left waiting is cancelled after a day. A player may have 1,000 unfinished games, counting those
        that it created without joining.
      security:
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text of your own that is new. For a day at least, repeating the request with
          it gives the same result; another body with it is `invalid_request`.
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
            start_game:
              operationId: start_game
              parameters:
                id: $response.body#/id
            set_clock:
              operationId: set_clock
              parameters:
                id: $response.body#/id
            ask_for_rematch:
              operationId: ask_for_rematch
              parameters:
                id: $response.body#/id
            get_table:
              operationId: get_table
              parameters:
                id: $response.body#/id
            play_move:
              operationId: play_move
              parameters:
                id: $response.body#/id
              requestBody:
                card: $response.body#/you/legal/0/card
                target: $response.body#/you/legal/0/target
                step: $response.body#/step
            draw_card:
              operationId: draw_card
              parameters:
                id: $response.body#/id
              requestBody:
                step: $response.body#/step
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
            list_frames:
              operationId: list_frames
              parameters:
                id: $response.body#/id
            get_record:
              operationId: get_record
              parameters:
                id: $response.body#/id
            get_review:
              operationId: get_review
              parameters:
                id: $response.body#/id
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
    get:
      operationId: list_games
      tags:
      - Games
      summary: List games
      description: Newest first. A game has to fit every filter. Private games are left out, but for your
        own, and for those that you ask for by `id` or by `tournament`.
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
          type: string
        required: false
      - in: query
        name: player
        description: Only the games at which all these names have a seat.
        schema:
          type: array
          maxItems: 7
          items:
            type: string
            minLength: 1
            maxLength: 32
        required: false
        explode: true
        style: form
      - in: query
        name: since
        description: Only the games that were finished at this time or later. A day or a month will do
          too. Without an offset, it is in UTC.
        schema:
          type: string
          format: date-time
        required: false
      - in: query
        name: until
        description: Only the games that were finished at this time or earlier. A day or a month will
          do too. Without an offset, it is in UTC.
        schema:
          type: string
          format: date-time
        required: false
      - in: query
        name: rated
        description: Only matches; or if false, only other games.
        schema:
          type: boolean
        required: false
      - in: query
        name: tournament
        description: Only the games of this tournament, private ones too.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
      - in: query
        name: id
        description: Only these games, private ones too.
        schema:
          type: array
          maxItems: 200
          items:
            type: string
            pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
        explode: true
        style: form
      - in: query
        name: order
        description: With `finished`, only finished games are listed, the last to end first.
        schema:
          default: created
          type: string
          enum:
          - created
          - finished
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
      responses:
        '200':
          description: A page of tables.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TablePage'
          links:
            list_games:
              operationId: list_games
              parameters:
                cursor: $response.body#/next
            get_table:
              operationId: get_table
              parameters:
                id: $response.body#/items/0/id
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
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
          it gives the same result; another body with it is `invalid_request`.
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
            start_game:
              operationId: start_game
              parameters:
                id: $response.body#/id
            set_clock:
              operationId: set_clock
              parameters:
                id: $response.body#/id
            ask_for_rematch:
              operationId: ask_for_rematch
              parameters:
                id: $response.body#/id
            get_table:
              operationId: get_table
              parameters:
                id: $response.body#/id
            play_move:
              operationId: play_move
              parameters:
                id: $response.body#/id
              requestBody:
                card: $response.body#/you/legal/0/card
                target: $response.body#/you/legal/0/target
                step: $response.body#/step
            draw_card:
              operationId: draw_card
              parameters:
                id: $response.body#/id
              requestBody:
                step: $response.body#/step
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
            list_frames:
              operationId: list_frames
              parameters:
                id: $response.body#/id
            get_record:
              operationId: get_record
              parameters:
                id: $response.body#/id
            get_review:
              operationId: get_review
              parameters:
                id: $response.body#/id
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/leases:
    post:
      operationId: renew_leases
      tags:
      - Games
      summary: Say that you are still there
      description: It renews the places that you took with `lease_seconds`, and ignores other ids. If
        a lease has lapsed, you get back the seat that is kept for you. For five minutes after you lost
        a seat at a match, you are seated at a match of the same kind. Send the answer's `ids` next time.
      security:
      - token: []
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Renewal'
            example:
              ids:
              - Vq3kX9c2mT7hLw5d
              lease_seconds: 30
      responses:
        '200':
          description: The places that you hold by a lease.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leases'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/games/{id}:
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
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `Table`.
        example: Vq3kX9c2mT7hLw5d
      responses:
        '200':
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
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '403':
          description: '`forbidden`: This is not yours to do, or the registration key is wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: |-
            `game_started`: The game has started.

            `game_over`: The game is finished or cancelled.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_started:
                  $ref: '#/components/examples/game_started'
                game_over:
                  $ref: '#/components/examples/game_over'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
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
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `Table`.
        example: Vq3kX9c2mT7hLw5d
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
          links:
            play_move:
              operationId: play_move
              parameters:
                id: $response.body#/id
              requestBody:
                card: $response.body#/you/legal/0/card
                target: $response.body#/you/legal/0/target
                step: $response.body#/step
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/games/{id}/seats:
    post:
      operationId: join_game
      tags:
      - Games
      summary: Take a seat
      description: You get the one that is kept for you, or else the lowest free one that is kept for
        nobody. If you have a seat already, you keep it. A match cannot be joined this way.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `Table`.
        example: Vq3kX9c2mT7hLw5d
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeat'
            example: {}
      responses:
        '200':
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
            play_move:
              operationId: play_move
              parameters:
                id: $response.body#/id
              requestBody:
                card: $response.body#/you/legal/0/card
                target: $response.body#/you/legal/0/target
                step: $response.body#/step
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '403':
          description: '`forbidden`: This is not yours to do, or the registration key is wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: |-
            `game_started`: The game has started.

            `game_over`: The game is finished or cancelled.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_started:
                  $ref: '#/components/examples/game_started'
                game_over:
                  $ref: '#/components/examples/game_over'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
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
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `Table`.
        example: Vq3kX9c2mT7hLw5d
      responses:
        '200':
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
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '403':
          description: '`not_seated`: You have no seat at this table.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  $ref: '#/components/examples/not_seated'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: |-
            `game_started`: The game has started.

            `game_over`: The game is finished or cancelled.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_started:
                  $ref: '#/components/examples/game_started'
                game_over:
                  $ref: '#/components/examples/game_over'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/invitations:
    get:
      operationId: list_invitations
      tags:
      - Friends
      summary: List your invitations
      description: Newest first. To accept one, take a seat at the game, or enter the tournament. Nobody
        is seated without that. The `invited` event tells of a new one at once.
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
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: A page of invitations, newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationPage'
          links:
            list_invitations:
              operationId: list_invitations
              parameters:
                cursor: $response.body#/next
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/invitations/{id}:
    delete:
      operationId: decline_invitation
      tags:
      - Friends
      summary: Decline an invitation
      description: A seat that was kept for you is then free for anyone. Declining twice is 200.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `Invitation`.
        example: Vq3kX9c2mT7hLw5d
      responses:
        '200':
          description: You have no invitation to this any more.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Declined'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '403':
          description: '`forbidden`: This is not yours to do, or the registration key is wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/games/{id}/start:
    post:
      operationId: start_game
      tags:
      - Friends
      summary: Start a game now
      description: Its creator can at any time, and another seated player from `you.stuck_at`. The free
        seats, kept ones too, go to the bot `fill`. Without one they are removed, and the other seats
        are numbered anew; two players have to be there. Starting twice is 200.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `Table`.
        example: Vq3kX9c2mT7hLw5d
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Start'
            example:
              fill: careful
      responses:
        '200':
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
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '403':
          description: '`forbidden`: This is not yours to do, or the registration key is wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: |-
            `game_not_started`: The game is waiting for players.

            `game_over`: The game is finished or cancelled.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_started:
                  $ref: '#/components/examples/game_not_started'
                game_over:
                  $ref: '#/components/examples/game_over'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/games/{id}/seats/{seat}:
    delete:
      operationId: free_seat
      tags:
      - Friends
      summary: Free a seat before the start
      description: Only the game's creator can. The player or bot there leaves, or the invitation ends.
        The seat is then free for anyone, that player too.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `Table`.
        example: Vq3kX9c2mT7hLw5d
      - name: seat
        in: path
        required: true
        schema:
          type: integer
          minimum: 0
        description: The seat's number.
        example: 1
      - in: query
        name: name
        description: Free the seat only if this player has it, or is invited to it. With it, the request
          is safe to repeat.
        schema:
          type: string
          minLength: 1
          maxLength: 32
        required: false
      responses:
        '200':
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
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '403':
          description: '`forbidden`: This is not yours to do, or the registration key is wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: |-
            `game_started`: The game has started.

            `game_over`: The game is finished or cancelled.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_started:
                  $ref: '#/components/examples/game_started'
                game_over:
                  $ref: '#/components/examples/game_over'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/games/{id}/clock:
    post:
      operationId: set_clock
      tags:
      - Friends
      summary: Give a game a clock
      description: Its creator can, before or after the start. Another player can from `you.stuck_at`,
        with a clock of a minute or more. The seat on turn gets its full time from now. A clock cannot
        be changed or taken away, but asking for the same one again is 200.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `Table`.
        example: Vq3kX9c2mT7hLw5d
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClock'
            example:
              turn_seconds: 60
      responses:
        '200':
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
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '403':
          description: '`forbidden`: This is not yours to do, or the registration key is wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: '`game_over`: The game is finished or cancelled.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  $ref: '#/components/examples/game_over'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/games/{id}/rematch:
    post:
      operationId: ask_for_rematch
      tags:
      - Friends
      summary: Play again
      description: You are seated at a new game with the seats, bots and settings of this finished one,
        and its other players are invited. Everyone who asks gets the same table, and the first is its
        creator. It has new deals, and is never rated. A tournament's game has no rematch.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `Table`.
        example: Vq3kX9c2mT7hLw5d
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeat'
            example: {}
      responses:
        '200':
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
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '403':
          description: |-
            `not_seated`: You have no seat at this table.

            `forbidden`: This is not yours to do, or the registration key is wrong.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  $ref: '#/components/examples/not_seated'
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: |-
            `game_started`: The game has started.

            `game_not_finished`: The game is not finished.

            `game_over`: The game is finished or cancelled.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_started:
                  $ref: '#/components/examples/game_started'
                game_not_finished:
                  $ref: '#/components/examples/game_not_finished'
                game_over:
                  $ref: '#/components/examples/game_over'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/games/{id}/moves:
    post:
      operationId: play_move
      tags:
      - Moves
      summary: Play a card
      description: If the log shows that you made this very move at `step`, the answer is 200 and nothing
        is played again. With `wait`, the answer is held until your next turn, so that a bot needs one
        request a move. A move that was saved is answered 200, even if its wait fails.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `Table`.
        example: Vq3kX9c2mT7hLw5d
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
              card: '10'
              step: 0
      responses:
        '200':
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
            play_move:
              operationId: play_move
              parameters:
                id: $response.body#/id
              requestBody:
                card: $response.body#/you/legal/0/card
                target: $response.body#/you/legal/0/target
                step: $response.body#/step
            draw_card:
              operationId: draw_card
              parameters:
                id: $response.body#/id
              requestBody:
                step: $response.body#/step
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '403':
          description: '`not_seated`: You have no seat at this table.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  $ref: '#/components/examples/not_seated'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: |-
            `not_your_turn`: Another seat is on turn, or yours is out.

            `stale_step`: The game is no longer at `step`, and you did not take this action there.

            `game_not_started`: The game is waiting for players.

            `game_over`: The game is finished or cancelled.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_your_turn:
                  $ref: '#/components/examples/not_your_turn'
                stale_step:
                  $ref: '#/components/examples/stale_step'
                game_not_started:
                  $ref: '#/components/examples/game_not_started'
                game_over:
                  $ref: '#/components/examples/game_over'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: |-
            `invalid_request`: A field is wrong, unknown or missing. `errors` names it.

            `card_not_in_hand`: You do not hold this card.

            `double_on_double`: A DOUBLE cannot be the first card after a DOUBLE.

            `bad_target`: SHOT needs another seat that is in, and no other card takes a target.

            `over_limit`: The card would pass 101, which this game's rules do not allow.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                card_not_in_hand:
                  $ref: '#/components/examples/card_not_in_hand'
                double_on_double:
                  $ref: '#/components/examples/double_on_double'
                bad_target:
                  $ref: '#/components/examples/bad_target'
                over_limit:
                  $ref: '#/components/examples/over_limit'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
    get:
      operationId: list_moves
      tags:
      - Moves
      summary: Read the move log
      description: Oldest first. It holds only what everyone at the table saw. With `wait`, the answer
        is held until there is an entry or the game is over.
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `Table`.
        example: Vq3kX9c2mT7hLw5d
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
          type: string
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
          description: A page of a move log, oldest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LogPage'
          links:
            list_moves:
              operationId: list_moves
              parameters:
                cursor: $response.body#/next
                id: $request.path.id
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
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
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `Table`.
        example: Vq3kX9c2mT7hLw5d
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
            get_table:
              operationId: get_table
              parameters:
                id: $response.body#/id
            play_move:
              operationId: play_move
              parameters:
                id: $response.body#/id
              requestBody:
                card: $response.body#/you/legal/0/card
                target: $response.body#/you/legal/0/target
                step: $response.body#/step
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '403':
          description: '`not_seated`: You have no seat at this table.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  $ref: '#/components/examples/not_seated'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: |-
            `not_your_turn`: Another seat is on turn, or yours is out.

            `stale_step`: The game is no longer at `step`, and you did not take this action there.

            `no_draw_open`: You have no card to draw.

            `game_not_started`: The game is waiting for players.

            `game_over`: The game is finished or cancelled.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_your_turn:
                  $ref: '#/components/examples/not_your_turn'
                stale_step:
                  $ref: '#/components/examples/stale_step'
                no_draw_open:
                  $ref: '#/components/examples/no_draw_open'
                game_not_started:
                  $ref: '#/components/examples/game_not_started'
                game_over:
                  $ref: '#/components/examples/game_over'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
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
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `Table`.
        example: Vq3kX9c2mT7hLw5d
      responses:
        '200':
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
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '403':
          description: '`not_seated`: You have no seat at this table.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  $ref: '#/components/examples/not_seated'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: |-
            `not_your_turn`: Another seat is on turn, or yours is out.

            `game_not_started`: The game is waiting for players.

            `game_over`: The game is finished or cancelled.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_your_turn:
                  $ref: '#/components/examples/not_your_turn'
                game_not_started:
                  $ref: '#/components/examples/game_not_started'
                game_over:
                  $ref: '#/components/examples/game_over'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/records:
    get:
      operationId: list_records
      tags:
      - Moves
      summary: List the records of finished games
      description: Oldest first, by when they were created. The filters are those of `GET /v1/games`,
        and so is the rule for private games. `neu export` saves these as a file.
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
          type: string
        required: false
      - in: query
        name: player
        description: Only the games at which all these names have a seat.
        schema:
          type: array
          maxItems: 7
          items:
            type: string
            minLength: 1
            maxLength: 32
        required: false
        explode: true
        style: form
      - in: query
        name: since
        description: Only the games that were finished at this time or later. A day or a month will do
          too. Without an offset, it is in UTC.
        schema:
          type: string
          format: date-time
        required: false
      - in: query
        name: until
        description: Only the games that were finished at this time or earlier. A day or a month will
          do too. Without an offset, it is in UTC.
        schema:
          type: string
          format: date-time
        required: false
      - in: query
        name: rated
        description: Only matches; or if false, only other games.
        schema:
          type: boolean
        required: false
      - in: query
        name: tournament
        description: Only the games of this tournament, private ones too.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
      - in: query
        name: id
        description: Only these games, private ones too.
        schema:
          type: array
          maxItems: 200
          items:
            type: string
            pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
        explode: true
        style: form
      responses:
        '200':
          description: A page of records, oldest first. A page of long games has fewer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecordPage'
          links:
            list_records:
              operationId: list_records
              parameters:
                cursor: $response.body#/next
            get_table:
              operationId: get_table
              parameters:
                id: $response.body#/items/0/id
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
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
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `Table`.
        example: Vq3kX9c2mT7hLw5d
      - in: query
        name: step
        description: How many actions to replay, from 0 for the deal up to the default, all.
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
          links:
            get_table:
              operationId: get_table
              parameters:
                id: $response.body#/id
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: |-
            `game_not_started`: The game is waiting for players.

            `game_over`: The game is finished or cancelled.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_started:
                  $ref: '#/components/examples/game_not_started'
                game_over:
                  $ref: '#/components/examples/game_over'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/games/{id}/frames:
    get:
      operationId: list_frames
      tags:
      - Moves
      summary: Read the table at many steps
      description: Each item is what `replay` answers for its step. One request for a run of steps costs
        about as much as a `replay` of the last of them. With `wait`, the answer is held until there is
        an item or the game is over, and a game that has not started is not refused.
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `Table`.
        example: Vq3kX9c2mT7hLw5d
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
          type: string
        required: false
      - in: query
        name: after_step
        description: Only the tables past this step. By default the deal comes first.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      responses:
        '200':
          description: A page of a game's tables, step by step, oldest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FramePage'
          links:
            list_frames:
              operationId: list_frames
              parameters:
                cursor: $response.body#/next
                id: $request.path.id
            get_table:
              operationId: get_table
              parameters:
                id: $response.body#/items/0/id
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: |-
            `game_not_started`: The game is waiting for players.

            `game_over`: The game is finished or cancelled.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_started:
                  $ref: '#/components/examples/game_not_started'
                game_over:
                  $ref: '#/components/examples/game_over'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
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
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `Table`.
        example: Vq3kX9c2mT7hLw5d
      responses:
        '200':
          description: 'A finished game: all else follows from its seed and its actions.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
          links:
            get_table:
              operationId: get_table
              parameters:
                id: $response.body#/id
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`game_not_finished`: The game is not finished.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_finished:
                  $ref: '#/components/examples/game_not_finished'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/games/{id}/review:
    get:
      operationId: get_review
      tags:
      - Moves
      summary: Read a finished game's quick review
      description: It gives every option of every decision its chance of losing the round, by the judgement
        of the built-in bot `expert`, and says why a mistake was one. `neu review --quick --json` prints
        the same.
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `Table`.
        example: Vq3kX9c2mT7hLw5d
      responses:
        '200':
          description: What `expert` thinks of each decision of a game, given only what its player could
            know.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`game_not_finished`: The game is not finished.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_finished:
                  $ref: '#/components/examples/game_not_finished'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/turns:
    get:
      operationId: list_turns
      tags:
      - Turns
      summary: List the tables where it is your turn
      description: With `wait`, the answer is held until there is one, or until you have fewer unfinished
        games than `unfinished`. With `seen`, you only get, and wait for, the turns that are new to you.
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
          type: string
        required: false
      - in: query
        name: seen
        description: The `seen` of the answer before. Its turns are then left out, and end no wait.
        schema:
          type: string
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
          links:
            list_turns:
              operationId: list_turns
              parameters:
                cursor: $response.body#/next
            get_table:
              operationId: get_table
              parameters:
                id: $response.body#/items/0/id
            play_move:
              operationId: play_move
              parameters:
                id: $response.body#/items/0/id
              requestBody:
                card: $response.body#/items/0/you/legal/0/card
                target: $response.body#/items/0/you/legal/0/target
                step: $response.body#/items/0/step
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
    post:
      operationId: play_turns
      tags:
      - Turns
      summary: Play a card in each of many games
      description: The moves are saved together, and one that is refused does not hold up the others.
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
          type: string
        required: false
      - in: query
        name: seen
        description: The `seen` of the answer before. Its turns are then left out, and end no wait.
        schema:
          type: string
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
                card: '10'
                step: 0
      responses:
        '200':
          description: What came of the moves, and the turns after them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayedTurns'
          links:
            get_table:
              operationId: get_table
              parameters:
                id: $response.body#/items/0/id
            play_move:
              operationId: play_move
              parameters:
                id: $response.body#/items/0/id
              requestBody:
                card: $response.body#/items/0/you/legal/0/card
                target: $response.body#/items/0/you/legal/0/target
                step: $response.body#/items/0/step
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/turns/short:
    post:
      operationId: play_short_turns
      tags:
      - Turns
      summary: Play many games, with short answers
      description: It does what `POST /v1/turns` does, and answers only what a bot needs, which is quicker
        to write and to read. Send no moves to get your first turns.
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
          type: string
        required: false
      - in: query
        name: seen
        description: The `seen` of the answer before. Its turns are then left out, and end no wait.
        schema:
          type: string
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
              moves: []
      responses:
        '200':
          description: The moves that were refused, and your turns after the others, longest waiting first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShortTurns'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/tournaments:
    post:
      operationId: create_tournament
      tags:
      - Tournaments
      summary: Create a tournament
      description: Its games are ordinary unrated games with a `tournament_id`, and entrants find them
        at `GET /v1/turns`. A tournament may have 256 entrants and 500,000 games, and a player may have
        10 that are not over. One that nobody starts is cancelled after 30 days.
      security:
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text of your own that is new. For a day at least, repeating the request with
          it gives the same result; another body with it is `invalid_request`.
        schema:
          type: string
          maxLength: 255
          pattern: ^[ -~]*$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournament'
            example:
              name: Class of spring
              games: 100
              bots:
              - careful
      responses:
        '201':
          description: A tournament, and how its entrants stand.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          links:
            get_tournament:
              operationId: get_tournament
              parameters:
                id: $response.body#/id
            get_standings_csv:
              operationId: get_standings_csv
              parameters:
                id: $response.body#/id
            enter_tournament:
              operationId: enter_tournament
              parameters:
                id: $response.body#/id
            start_tournament:
              operationId: start_tournament
              parameters:
                id: $response.body#/id
            cancel_tournament:
              operationId: cancel_tournament
              parameters:
                id: $response.body#/id
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
    get:
      operationId: list_tournaments
      tags:
      - Tournaments
      summary: List tournaments
      description: Newest first. Private ones are left out, but for those that you created, have entered
        or are invited to.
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
          type: string
        required: false
      - in: query
        name: status
        description: Only the tournaments in this state.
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
        description: Only those that this name created or entered.
        schema:
          type: string
          minLength: 1
          maxLength: 32
        required: false
      responses:
        '200':
          description: A page of tournaments, newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
          links:
            list_tournaments:
              operationId: list_tournaments
              parameters:
                cursor: $response.body#/next
            get_tournament:
              operationId: get_tournament
              parameters:
                id: $response.body#/items/0/id
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/tournaments/{id}:
    get:
      operationId: get_tournament
      tags:
      - Tournaments
      summary: Read a tournament, or wait for it
      description: With `wait`, the answer is held until it is over; with `after_version` as well, until
        the version is past that. A game is in the standings a moment after it ends.
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `TournamentSummary`.
        example: Tn8wR2xq5LcK7vZd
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
        description: Wait for a `version` past this one, instead of for the end.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      responses:
        '200':
          description: A tournament, and how its entrants stand.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
    delete:
      operationId: cancel_tournament
      tags:
      - Tournaments
      summary: Cancel a tournament
      description: Only its creator can, at any time before the end. Its open games are cancelled, and
        its standings stay as they were. Cancelling twice is 200.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `TournamentSummary`.
        example: Tn8wR2xq5LcK7vZd
      responses:
        '200':
          description: A tournament, and how its entrants stand.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          links:
            get_tournament:
              operationId: get_tournament
              parameters:
                id: $response.body#/id
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '403':
          description: '`forbidden`: This is not yours to do, or the registration key is wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: '`tournament_over`: The tournament is finished or cancelled.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                tournament_over:
                  $ref: '#/components/examples/tournament_over'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/tournaments/{id}/standings.csv:
    get:
      operationId: get_standings_csv
      tags:
      - Tournaments
      summary: Download the standings
      description: 'For a spreadsheet: UTF-8 with a byte order mark, and no name is read as a formula.'
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `TournamentSummary`.
        example: Tn8wR2xq5LcK7vZd
      responses:
        '200':
          description: The text.
          content:
            text/csv: {}
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/tournaments/{id}/entrants:
    post:
      operationId: enter_tournament
      tags:
      - Tournaments
      summary: Enter a tournament
      description: 'This also accepts an invitation. Enter again to change `parallel`, or to come back:
        an entrant that has paused, or has lost a game on time, is away and gets no new games.'
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `TournamentSummary`.
        example: Tn8wR2xq5LcK7vZd
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Entry'
            example:
              parallel: 1
      responses:
        '200':
          description: A tournament, and how its entrants stand.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          links:
            get_tournament:
              operationId: get_tournament
              parameters:
                id: $response.body#/id
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '403':
          description: '`forbidden`: This is not yours to do, or the registration key is wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: |-
            `tournament_started`: The tournament has started, and takes no more entrants.

            `tournament_over`: The tournament is finished or cancelled.

            `tournament_full`: One more entrant would take the tournament past a limit.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                tournament_started:
                  $ref: '#/components/examples/tournament_started'
                tournament_over:
                  $ref: '#/components/examples/tournament_over'
                tournament_full:
                  $ref: '#/components/examples/tournament_full'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/tournaments/{id}/entrants/{player_id}:
    delete:
      operationId: withdraw_from_tournament
      tags:
      - Tournaments
      summary: Withdraw, or remove an entrant
      description: Give `me` to withdraw. Only the creator can remove someone else, who then cannot enter
        again. A creator who has entered can do that only before the start. After the start, the entrant
        resigns its open games, and its meetings count for nobody. Doing it twice is 200.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `TournamentSummary`.
        example: Tn8wR2xq5LcK7vZd
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: A player's `id`, or `me`.
        example: me
      responses:
        '200':
          description: A tournament, and how its entrants stand.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          links:
            get_tournament:
              operationId: get_tournament
              parameters:
                id: $response.body#/id
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '403':
          description: '`forbidden`: This is not yours to do, or the registration key is wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: '`tournament_over`: The tournament is finished or cancelled.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                tournament_over:
                  $ref: '#/components/examples/tournament_over'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/tournaments/{id}/start:
    post:
      operationId: start_tournament
      tags:
      - Tournaments
      summary: Start a tournament
      description: Only its creator can. It starts with those who have entered. Starting twice is 200.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        description: The `id` of the `TournamentSummary`.
        example: Tn8wR2xq5LcK7vZd
      responses:
        '200':
          description: A tournament, and how its entrants stand.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          links:
            get_tournament:
              operationId: get_tournament
              parameters:
                id: $response.body#/id
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '403':
          description: '`forbidden`: This is not yours to do, or the registration key is wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '408':
          description: '`request_timeout`: The body did not arrive in time. Nothing was done.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: |-
            `tournament_over`: The tournament is finished or cancelled.

            `too_few_entrants`: The entrants do not fill one table.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                tournament_over:
                  $ref: '#/components/examples/tournament_over'
                too_few_entrants:
                  $ref: '#/components/examples/too_few_entrants'
        '413':
          description: '`too_large`: The body is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
  /v1/events:
    get:
      operationId: list_events
      tags:
      - Events
      summary: List what has happened, or wait for it
      description: Send each answer's `next` as `cursor`, and you get every event once, in one order,
        from any instance. With `wait`, the answer is held until there is one. Events are kept for 30
        days, and an older cursor is refused. Of private games and invitations, you are only told your
        own.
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
        name: wait
        description: How long to hold the answer, in seconds. More than 60 is cut to that.
        schema:
          default: 0
          type: number
          minimum: 0
        required: false
      - in: query
        name: cursor
        description: An answer's `next`, an event's `id`, or `now`. By default, the oldest event that
          is kept comes first.
        schema:
          type: string
        required: false
      - in: query
        name: player
        description: Only what this name plays in, has created or is invited to.
        schema:
          type: string
          minLength: 1
          maxLength: 32
        required: false
      - in: query
        name: type
        description: Only events of these types.
        schema:
          type: array
          maxItems: 20
          items:
            type: string
            enum:
            - game_started
            - game_finished
            - game_cancelled
            - invited
            - tournament_started
            - tournament_finished
            - game_opened
            - seat_changed
            - clock_set
        required: false
        explode: true
        style: form
      responses:
        '200':
          description: A page of events.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
          links:
            list_events:
              operationId: list_events
              parameters:
                cursor: $response.body#/next
        '401':
          description: '`unauthenticated`: The token is wrong, or is needed and missing.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
        '404':
          description: '`not_found`: There is no such game, tournament, player or route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '410':
          description: '`cursor_expired`: Events after this cursor are no longer kept.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                cursor_expired:
                  $ref: '#/components/examples/cursor_expired'
        '422':
          description: '`invalid_request`: A field is wrong, unknown or missing. `errors` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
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
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database is down, locked or full. Try again after `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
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
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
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
        '429':
          description: '`too_many`: A limit is reached. `Retry-After` says when to try again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many:
                  $ref: '#/components/examples/too_many'
        '500':
          description: '`internal_error`: The server has a fault.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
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
      x-enum-varnames:
      - ONE
      - TWO
      - THREE
      - FOUR
      - FIVE
      - SIX
      - SEVEN
      - EIGHT
      - NINE
      - TEN
      - FIFTY
      - MINUS_ONE
      - MINUS_TEN
      - HUNDRED_ONE
      - PASS
      - TURN
      - SHOT
      - DOUBLE
      description: In canonical order. A number is added to the total, but `101` sets it. `PASS` moves
        the turn on, `TURN` reverses the direction, `SHOT` names who plays next, and `DOUBLE` makes the
        next seat owe two cards, unless its first is PASS, TURN or SHOT, which hand that on.
    Registration:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 32
          description: Printable, and unique whatever its case or width.
        registration_key:
          type:
          - string
          - 'null'
          default: ''
          description: Needed if the server's operator has set one.
      required:
      - name
      additionalProperties: false
      description: A new player.
    HouseRules:
      type: object
      properties:
        lives:
          default: 3
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 9
          description: Each seat's lives at the start.
        allow_bust:
          default: true
          type:
          - boolean
          - 'null'
          description: If false, a card that would pass 101 is not legal.
        floor_at_zero:
          default: false
          type:
          - boolean
          - 'null'
          description: If true, the total never goes below 0.
        redeal:
          default: true
          type:
          - boolean
          - 'null'
          description: If false, the cards stay where they are between rounds.
      description: The points on which a game may differ from the standard one.
    NewGame:
      type: object
      properties:
        seats:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 7
          description: By default as many as are needed, at least 2.
        bots:
          type:
          - array
          - 'null'
          description: Built-in bots, which take the last seats. The server plays them.
          maxItems: 7
          items:
            type: string
            enum:
            - random
            - careful
            - expert
        lease_seconds:
          type:
          - integer
          - 'null'
          minimum: 5
          maximum: 600
          description: Hold your place only while you renew it, each time within this many seconds. Nothing
            then starts a clock for you once you have gone. By default you hold it until you leave.
        invite:
          type:
          - array
          - 'null'
          description: Players for whom the seats after yours are kept.
          maxItems: 7
          items:
            type: string
            minLength: 1
            maxLength: 32
        join:
          default: true
          type:
          - boolean
          - 'null'
          description: 'Whether you take a seat: by default seat 0.'
        seat_order:
          type:
          - array
          - 'null'
          description: Who has each seat. The invited players and the bots take theirs in the order given.
            By default you come first, then those who are invited, the free seats, and the bots.
          maxItems: 7
          items:
            type: string
            enum:
            - you
            - invited
            - free
            - bot
        rules:
          description: By default the standard ones.
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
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
          description: Who starts, below `seats`; by default the seed decides.
        private:
          default: false
          type:
          - boolean
          - 'null'
          description: If true the game is not listed, and its id is the invitation.
      additionalProperties: false
      description: A game to open. You, those you invite and the bots have to fit in its seats.
    NewMatch:
      type: object
      properties:
        seats:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 7
          description: By default as many as are needed, at least 2.
        bots:
          type:
          - array
          - 'null'
          description: Built-in bots, which take the last seats. The server plays them.
          maxItems: 7
          items:
            type: string
            enum:
            - random
            - careful
            - expert
        lease_seconds:
          type:
          - integer
          - 'null'
          minimum: 5
          maximum: 600
          description: Hold your place only while you renew it, each time within this many seconds. Nothing
            then starts a clock for you once you have gone. By default you hold it until you leave.
      additionalProperties: false
      description: The kind of match to sit down at. It seats each bot only once.
    Renewal:
      type: object
      properties:
        ids:
          type: array
          description: Games and tournaments.
          maxItems: 200
          items:
            type: string
            minLength: 1
            maxLength: 64
        lease_seconds:
          type: integer
          minimum: 5
          maximum: 600
          description: For how long from now.
      required:
      - ids
      - lease_seconds
      additionalProperties: false
      description: The places at which you are still waiting.
    NewSeat:
      type: object
      properties:
        lease_seconds:
          type:
          - integer
          - 'null'
          minimum: 5
          maximum: 600
          description: Hold your place only while you renew it, each time within this many seconds. Nothing
            then starts a clock for you once you have gone. By default you hold it until you leave.
      additionalProperties: false
      description: How to hold a seat until the start.
    Start:
      type: object
      properties:
        fill:
          type:
          - string
          - 'null'
          enum:
          - random
          - careful
          - expert
          - null
          description: A built-in bot for each free seat. By default they go.
      additionalProperties: false
      description: How to start a game that still has free seats.
    NewClock:
      type: object
      properties:
        turn_seconds:
          type: integer
          minimum: 1
          maximum: 604800
          description: The time for one card.
      required:
      - turn_seconds
      additionalProperties: false
      description: A clock for a game that has none.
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
          description: One of `you.hand`.
        target:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: The seat that SHOT names; optional if there is only one.
        draw:
          default: true
          type:
          - boolean
          - 'null'
          description: If false, you can still draw until the next card is played.
      required:
      - card
      additionalProperties: false
      description: A card to play. An item of `you.legal` is one.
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
      description: The draw that you left out of your move.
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
          description: One of `you.hand`.
        target:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: The seat that SHOT names; optional if there is only one.
        draw:
          default: true
          type:
          - boolean
          - 'null'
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
      description: A move in one of your games.
    TurnMoves:
      type: object
      properties:
        moves:
          type: array
          description: One a game.
          maxItems: 200
          items:
            $ref: '#/components/schemas/TurnMove'
      required:
      - moves
      additionalProperties: false
      description: Moves in many games.
    NewTournament:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          description: By default it is named after the day.
        games:
          default: 2
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 2147483647
          description: How often each two entrants meet; at larger tables, as near to that as can be.
        seats:
          default: 2
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 7
          description: The seats of each game.
        turn_seconds:
          default: 30
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 604800
          description: The time for one card.
        parallel:
          default: 1
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 200
          description: The most games that an entrant has at once. Each can ask for fewer.
        late_entry:
          default: false
          type:
          - boolean
          - 'null'
          description: Whether players may enter after the start, and catch up.
        away_seconds:
          default: 300
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 604800
          description: For how long it waits, once only games of entrants who are away are left. It then
            withdraws them.
        rules:
          description: By default the standard ones.
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        bots:
          type:
          - array
          - 'null'
          description: Built-in bots to enter, each once, as yardsticks.
          maxItems: 7
          items:
            type: string
            enum:
            - random
            - careful
            - expert
        join:
          default: true
          type:
          - boolean
          - 'null'
          description: Whether you are an entrant.
        invite:
          type:
          - array
          - 'null'
          description: The names of the only players who may enter. It starts when they all have answered,
            unless it has a `starts_at`. By default anyone may enter.
          maxItems: 1000
          items:
            type: string
            minLength: 1
            maxLength: 32
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When it starts by itself. By default it waits until you start it.
        private:
          default: false
          type:
          - boolean
          - 'null'
          description: If true, it and its games are not listed, and its id is the invitation.
      additionalProperties: false
      description: A round-robin to set up. Its entrants may be people, their bots and built-in bots.
    Entry:
      type: object
      properties:
        parallel:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: How many games you take at once; 0 pauses. By default, and at most, the tournament's.
        in_person:
          default: false
          type:
          - boolean
          - 'null'
          description: Whether a person plays your games. Their clocks then start 10 s after they open,
            and the web pages take you to them.
        lease_seconds:
          type:
          - integer
          - 'null'
          minimum: 5
          maximum: 600
          description: Hold your place only while you renew it, each time within this many seconds. Nothing
            then starts a clock for you once you have gone. By default you hold it until you leave.
      additionalProperties: false
      description: The terms on which you play.
    CauseValues:
      type: object
      description: What a refusal's `cause` is about. Each cause always has the same ones.
      properties:
        least:
          type: integer
          description: The lower limit.
        most:
          type: integer
          description: The upper limit.
        seconds:
          type: integer
          minimum: 1
          description: A time for one card.
        names:
          type: array
          items:
            type: string
          description: The players in question.
        at:
          type: string
          format: date-time
          description: From when the request can succeed. For `bad_start`, the server's time.
      required: []
    Problem:
      type: object
      description: A refusal, as in RFC 9457. A refused request has changed nothing.
      properties:
        type:
          type: string
          description: '`about:blank`: go by `code`.'
        title:
          type: string
          description: The phrase of the HTTP status.
        status:
          type: integer
          minimum: 400
          maximum: 599
          description: The HTTP status.
        code:
          type: string
          x-extensible-enum:
          - malformed_json
          - malformed_request
          - unauthenticated
          - not_seated
          - forbidden
          - not_found
          - method_not_allowed
          - request_timeout
          - not_your_turn
          - stale_step
          - no_draw_open
          - game_not_started
          - game_started
          - game_not_finished
          - game_over
          - tournament_started
          - tournament_over
          - tournament_full
          - too_few_entrants
          - name_taken
          - cursor_expired
          - too_large
          - url_too_long
          - invalid_request
          - card_not_in_hand
          - double_on_double
          - bad_target
          - over_limit
          - too_many
          - headers_too_large
          - internal_error
          - unavailable
          description: 'For programs. Later releases may add to these: `malformed_json`, `malformed_request`,
            `unauthenticated`, `not_seated`, `forbidden`, `not_found`, `method_not_allowed`, `request_timeout`,
            `not_your_turn`, `stale_step`, `no_draw_open`, `game_not_started`, `game_started`, `game_not_finished`,
            `game_over`, `tournament_started`, `tournament_over`, `tournament_full`, `too_few_entrants`,
            `name_taken`, `cursor_expired`, `too_large`, `url_too_long`, `invalid_request`, `card_not_in_hand`,
            `double_on_double`, `bad_target`, `over_limit`, `too_many`, `headers_too_large`, `internal_error`,
            `unavailable`.'
        cause:
          type: string
          x-extensible-enum:
          - banned
          - no_free_connection
          - no_such_game
          - no_such_tournament
          - no_such_player
          - no_such_invitation
          - registration_key
          - creator_only
          - seats_kept
          - already_in
          - not_stuck_yet
          - out_of_game
          - clock_too_short
          - clock_too_long
          - not_invited
          - removed
          - withdrawn
          - creator_plays
          - creator_removed_someone
          - open_games
          - open_tournaments
          - open_invitations
          - tournaments_today
          - bot_games_today
          - bot_games_at_once
          - bad_text
          - bad_number
          - bad_list
          - unknown_players
          - built_in_bots
          - banned_players
          - seated_twice
          - has_clock
          - bad_start
          - too_many_entrants
          - too_many_games
          - too_few_players
          description: 'For programs, where `code` does not say enough. Later releases may add to these:
            `banned`, `no_free_connection`, `no_such_game`, `no_such_tournament`, `no_such_player`, `no_such_invitation`,
            `registration_key`, `creator_only`, `seats_kept`, `already_in`, `not_stuck_yet`, `out_of_game`,
            `clock_too_short`, `clock_too_long`, `not_invited`, `removed`, `withdrawn`, `creator_plays`,
            `creator_removed_someone`, `open_games`, `open_tournaments`, `open_invitations`, `tournaments_today`,
            `bot_games_today`, `bot_games_at_once`, `bad_text`, `bad_number`, `bad_list`, `unknown_players`,
            `built_in_bots`, `banned_players`, `seated_twice`, `has_clock`, `bad_start`, `too_many_entrants`,
            `too_many_games`, `too_few_players`.'
        values:
          $ref: '#/components/schemas/CauseValues'
          description: With these and `cause`, a program can word the refusal itself.
        detail:
          type: string
          description: 'For people: what is wrong, and what to do.'
        errors:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: 'For `invalid_request`: what is wrong, by field, as in `rules.lives`.'
      required:
      - code
      - detail
      - status
      - title
      - type
    Credentials:
      type: object
      description: A player and its token.
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: The player's id.
        name:
          type: string
          description: 'As it is stored: in NFC, without the spaces around it.'
        token:
          type: string
          description: 'Send it as `Authorization: Bearer TOKEN`. It is shown this once.'
      required:
      - id
      - name
      - token
      examples:
      - id: b7Kq2mXw
        name: ada
        token: neu_0123456789abcdef0123456789abcdef0123456789abcdef
    Player:
      type: object
      description: A registered player, or a built-in bot.
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: It never changes.
        name:
          type: string
          description: Unique among players; a built-in bot may share it. Show it as plain text.
        bot:
          type: boolean
          description: Whether this is a built-in bot.
        rating:
          type: number
          description: From matches alone. It starts at 1000.
        uncertainty:
          type: number
          description: The standard deviation of the player's estimated strength. It starts at 100 and
            falls with each match. `rating` is the estimate less twice this.
        games_played:
          type: integer
          minimum: 0
          description: Finished games of any kind.
        games_won:
          type: integer
          minimum: 0
          description: Those of `games_played` that it won.
        matches_played:
          type: integer
          minimum: 0
          description: The finished games that were rated.
        banned:
          type: boolean
          description: Whether the operator has banned or removed it. Then it cannot play or be invited.
      required:
      - banned
      - bot
      - games_played
      - games_won
      - id
      - matches_played
      - name
      - rating
      - uncertainty
      examples:
      - id: b7Kq2mXw
        name: ada
        bot: false
        rating: 1000.0
        uncertainty: 100.0
        games_played: 0
        games_won: 0
        matches_played: 0
        banned: false
    FoundPlayerPage:
      type: object
      description: A page of the players that a search has found, the closest first.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Player'
          description: At most `limit`.
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - next
      examples:
      - items:
        - id: b7Kq2mXw
          name: ada
          bot: false
          rating: 1000.0
          uncertainty: 100.0
          games_played: 0
          games_won: 0
          matches_played: 0
          banned: false
        next: null
    Rank:
      type: object
      description: A player's place on the leaderboard.
      properties:
        rank:
          type:
          - integer
          - 'null'
          minimum: 1
          description: 1 for the best. Null for a player who has finished no match, or is banned.
      required:
      - rank
      examples:
      - rank: 12
    RatedMatch:
      type: object
      description: What one match did to a player's rating.
      properties:
        game_id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: The match's id.
        at:
          type: string
          format: date-time
          description: When it ended.
        place:
          type: integer
          minimum: 1
          description: 1 for the winner.
        rating_before:
          type: number
          description: The rating before it.
        rating_after:
          type: number
          description: The rating after it.
      required:
      - at
      - game_id
      - place
      - rating_after
      - rating_before
    RatingPage:
      type: object
      description: A page of a rating's history, newest first.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/RatedMatch'
          description: At most `limit`.
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - next
      examples:
      - items:
        - game_id: Vq3kX9c2mT7hLw5d
          at: '2026-12-25T09:30:00.125000Z'
          place: 1
          rating_before: 1000.0
          rating_after: 1024.6
        next: null
    Opponent:
      type: object
      description: Someone whom a player has met, and how the player has done against them.
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: The opponent's id.
        name:
          type: string
          description: The opponent's name.
        bot:
          type: boolean
          description: Whether it is a built-in bot.
        games:
          type: integer
          minimum: 1
          description: The finished games that the two shared.
        outlasted:
          type: integer
          minimum: 0
          description: Those in which the player outlasted the opponent.
        score:
          type: number
          minimum: 0
          maximum: 1
          description: '`outlasted` as a share of `games`. At two seats, it is the win rate.'
      required:
      - bot
      - games
      - id
      - name
      - outlasted
      - score
    OpponentPage:
      type: object
      description: A page of a player's opponents, those with the most games first.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Opponent'
          description: At most `limit`.
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - next
      examples:
      - items:
        - id: bot-careful
          name: careful
          bot: true
          games: 4
          outlasted: 3
          score: 0.75
        next: null
    PlayerPage:
      type: object
      description: A page of players, best first.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Player'
          description: At most `limit`.
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - next
      examples:
      - items:
        - id: b7Kq2mXw
          name: ada
          bot: false
          rating: 1018.4
          uncertainty: 95.2
          games_played: 3
          games_won: 0
          matches_played: 2
          banned: false
        next: null
    BuiltInBot:
      type: object
      description: A bot that the server plays.
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: It never changes.
        name:
          type: string
          description: Unique among players; a built-in bot may share it. Show it as plain text.
        bot:
          type: boolean
          description: Whether this is a built-in bot.
        rating:
          type: number
          description: From matches alone. It starts at 1000.
        uncertainty:
          type: number
          description: The standard deviation of the player's estimated strength. It starts at 100 and
            falls with each match. `rating` is the estimate less twice this.
        games_played:
          type: integer
          minimum: 0
          description: Finished games of any kind.
        games_won:
          type: integer
          minimum: 0
          description: Those of `games_played` that it won.
        matches_played:
          type: integer
          minimum: 0
          description: The finished games that were rated.
        banned:
          type: boolean
          description: Whether the operator has banned or removed it. Then it cannot play or be invited.
        description:
          type: string
          description: How it plays.
      required:
      - banned
      - bot
      - description
      - games_played
      - games_won
      - id
      - matches_played
      - name
      - rating
      - uncertainty
    BuiltInBotPage:
      type: object
      description: A page of built-in bots, weakest first.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/BuiltInBot'
          description: At most `limit`.
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - next
      examples:
      - items:
        - id: bot-random
          name: random
          bot: true
          rating: 1000.0
          uncertainty: 100.0
          games_played: 0
          games_won: 0
          matches_played: 0
          banned: false
          description: Plays any card that does not lose at once.
        next: null
    Rules:
      type: object
      description: The house rules of a game.
      properties:
        lives:
          type: integer
          minimum: 1
          maximum: 9
          description: Each seat's lives at the start.
        allow_bust:
          type: boolean
          description: If false, a card that would pass 101 is not legal.
        floor_at_zero:
          type: boolean
          description: If true, the total never goes below 0.
        redeal:
          type: boolean
          description: If false, the cards stay where they are between rounds.
      required:
      - allow_bust
      - floor_at_zero
      - lives
      - redeal
    Seat:
      type: object
      description: A seat, as everyone sees it.
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 6
          description: Its number, which is its place in `seats`.
        player_id:
          type:
          - string
          - 'null'
          pattern: ^[A-Za-z0-9_-]{1,64}$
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
          minimum: 0
          maximum: 9
          description: 0 once it is out.
        cards:
          type: integer
          minimum: 0
          maximum: 3
          description: How many it holds.
        timeouts:
          type: integer
          minimum: 0
          description: 'How many times it has run out of time: in a match or a tournament in this game,
            and elsewhere in a row. The third resigns it.'
        kept_for:
          type:
          - string
          - 'null'
          description: 'The name of the player for whom this free seat is kept: one who is invited, or
            `away`.'
        rating_before:
          type:
          - number
          - 'null'
          description: Null unless this is a finished match.
        rating_after:
          type:
          - number
          - 'null'
          description: Null unless this is a finished match.
        away:
          type: boolean
          description: Whether the player in `kept_for` had sat down here, and has let its lease lapse.
      required:
      - away
      - bot
      - cards
      - kept_for
      - lives
      - name
      - player_id
      - rating_after
      - rating_before
      - seat
      - timeouts
    Play:
      type: object
      description: A card that was played.
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 6
          description: Who played it.
        card:
          $ref: '#/components/schemas/Card'
          description: The card.
        target:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 6
          description: The seat that a SHOT names; null for any other card.
      required:
      - card
      - seat
      - target
    Move:
      type: object
      description: A legal move.
      properties:
        card:
          $ref: '#/components/schemas/Card'
          description: A card of your hand.
        target:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 6
          description: The seat that a SHOT names; null for any other card.
      required:
      - card
      - target
    You:
      type: object
      description: What only the caller's seat knows.
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 6
          description: Your seat.
        hand:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          maxItems: 3
          description: In the order of `Card`. Empty once you are out.
        totals:
          type: array
          items:
            type: integer
          description: The total that each card of `hand` would leave.
        legal:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          description: Cards that lose are legal too, unless `allow_bust` is false. Empty off turn; on
            turn, only if you have to draw first.
        stuck_at:
          type:
          - string
          - 'null'
          format: date-time
          description: From when you may start this game, or give it a clock, if the table does not change.
            Null where you cannot, and for its creator, who need not wait.
      required:
      - hand
      - legal
      - seat
      - stuck_at
      - totals
    LostRound:
      type: object
      description: How a round ended.
      properties:
        loser:
          type: integer
          minimum: 0
          maximum: 6
          description: The seat that lost a life.
        total:
          type: integer
          description: Past 101, unless the loser had no legal card.
        plays:
          type: array
          items:
            $ref: '#/components/schemas/Play'
          description: That round's cards, in order.
      required:
      - loser
      - plays
      - total
    Table:
      type: object
      description: A game, as the caller may see it.
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: It cannot be guessed.
        status:
          type: string
          enum:
          - waiting
          - playing
          - finished
          - cancelled
          description: '`waiting` until every seat is taken. The last two are final.'
        version:
          type: integer
          minimum: 1
          description: Rises with every change, a join included.
        step:
          type: integer
          minimum: 0
          description: The number of actions so far.
        rules:
          $ref: '#/components/schemas/Rules'
          description: Fixed when the game is created.
        rated:
          type: boolean
          description: Whether this is a match.
        private:
          type: boolean
          description: Whether it is left out of other players' lists.
        turn_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 604800
          description: The time for one card; null if there is no clock.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: When the time of the seat on turn is up; null if no clock runs.
        creator_id:
          type:
          - string
          - 'null'
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: The player who created it, or its tournament. Null in a match.
        tournament_id:
          type:
          - string
          - 'null'
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: The tournament that it is part of.
        rematch_id:
          type:
          - string
          - 'null'
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: The next game, once a player has asked for one.
        created_at:
          type: string
          format: date-time
          description: When it was created.
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null unless the game is finished.
        end_reason:
          type:
          - string
          - 'null'
          x-extensible-enum:
          - no_lives
          - resigned
          - timeouts
          - cancelled_by_creator
          - expired
          - abandoned
          - tournament_cancelled
          - banned
          - damaged
          - restored
          description: 'How the last loser went out, or why the game was cancelled. Null until then, and
            for a game that release 1.0.0 ended. Later releases may add to these: `no_lives`, `resigned`,
            `timeouts`, `cancelled_by_creator`, `expired`, `abandoned`, `tournament_cancelled`, `banned`,
            `damaged`, `restored`.'
        seed_hash:
          type: string
          pattern: ^[0-9a-f]{64}$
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
          minItems: 2
          maxItems: 7
          description: By number, free ones too.
        round:
          type: integer
          minimum: 0
          description: From 1; 0 before the start.
        total:
          type: integer
          description: Whoever takes it past 101 loses a life. It may be below 0.
        direction:
          type: integer
          enum:
          - 1
          - -1
          description: 1 for rising seat numbers, -1 for falling ones.
        turn:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 6
          description: The seat that plays next. Null unless the game is playing.
        cards_owed:
          type: integer
          enum:
          - 1
          - 2
          description: 2 for the first card after a DOUBLE.
        may_draw:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 6
          description: The seat that has not drawn, and still can.
        pile:
          type: integer
          minimum: 0
          description: The cards left to draw before a reshuffle.
        discards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: What lies face up. A reshuffle empties it.
        plays:
          type: array
          items:
            $ref: '#/components/schemas/Play'
          description: This round's cards, in order.
        out:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 6
          description: The seats that are out, first out first.
        you:
          anyOf:
          - $ref: '#/components/schemas/You'
          - type: 'null'
          description: Null for a spectator.
        last_round:
          anyOf:
          - $ref: '#/components/schemas/LostRound'
          - type: 'null'
          description: The round before this one; null in the first.
        winner:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 6
          description: Null unless the game is finished.
        ranking:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 0
            maximum: 6
          description: The winner, then the others from last out to first out.
      required:
      - cards_owed
      - created_at
      - creator_id
      - deadline
      - direction
      - discards
      - end_reason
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
      - rematch_id
      - round
      - rules
      - seats
      - seed
      - seed_hash
      - status
      - step
      - total
      - tournament_id
      - turn
      - turn_seconds
      - version
      - winner
      - you
      examples:
      - id: Vq3kX9c2mT7hLw5d
        status: playing
        version: 3
        step: 2
        rules:
          lives: 3
          allow_bust: true
          floor_at_zero: false
          redeal: true
        rated: false
        private: false
        turn_seconds: null
        deadline: null
        creator_id: b7Kq2mXw
        tournament_id: null
        rematch_id: null
        created_at: '2026-12-25T09:30:00.125000Z'
        finished_at: null
        end_reason: null
        seed_hash: dca235eb40a8df002394158dafe9e1bd586312338fc3eef4936afb06ae7fe65b
        seed: duel-24892
        seats:
        - seat: 0
          player_id: b7Kq2mXw
          name: ada
          bot: false
          lives: 3
          cards: 3
          timeouts: 0
          kept_for: null
          rating_before: null
          rating_after: null
          away: false
        - seat: 1
          player_id: bot-careful
          name: careful
          bot: true
          lives: 3
          cards: 3
          timeouts: 0
          kept_for: null
          rating_before: null
          rating_after: null
          away: false
        round: 1
        total: 19
        direction: 1
        turn: 0
        cards_owed: 1
        may_draw: null
        pile: 50
        discards:
        - '10'
        - '9'
        plays:
        - seat: 0
          card: '10'
          target: null
        - seat: 1
          card: '9'
          target: null
        out: []
        you:
          seat: 0
          hand:
          - '2'
          - SHOT
          - DOUBLE
          totals:
          - 21
          - 19
          - 19
          legal:
          - card: '2'
            target: null
          - card: SHOT
            target: 1
          - card: DOUBLE
            target: null
          stuck_at: null
        last_round: null
        winner: null
        ranking: null
    Leases:
      type: object
      description: The places that you hold by a lease.
      properties:
        ids:
          type: array
          items:
            type: string
            pattern: ^[A-Za-z0-9_-]{1,64}$
          description: Those to renew next time. A match whose seat you had lost is replaced by the one
            at which you are seated now.
      required:
      - ids
      examples:
      - ids:
        - Vq3kX9c2mT7hLw5d
    Invitation:
      type: object
      description: A game or a tournament that waits for your answer.
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: The id of the game or the tournament.
        type:
          type: string
          x-extensible-enum:
          - game
          - tournament
          description: 'What you are asked to. Later releases may add to these: `game`, `tournament`.'
        at:
          type: string
          format: date-time
          description: When you were asked.
        creator_id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: Who asks.
        creator_name:
          type: string
          description: That player's name.
        name:
          type:
          - string
          - 'null'
          description: The tournament's name; null for a game.
        game:
          anyOf:
          - $ref: '#/components/schemas/Table'
          - type: 'null'
          description: The game's table; null for a tournament.
      required:
      - at
      - creator_id
      - creator_name
      - game
      - id
      - name
      - type
    InvitationPage:
      type: object
      description: A page of invitations, newest first.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
          description: At most `limit`.
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - next
      examples:
      - items:
        - id: Vq3kX9c2mT7hLw5d
          type: tournament
          at: '2026-12-25T09:30:00.125000Z'
          creator_id: b7Kq2mXw
          creator_name: ada
          name: Friday night
          game: null
        next: null
    Declined:
      type: object
      description: You have no invitation to this any more.
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: As it was given.
      required:
      - id
      examples:
      - id: Vq3kX9c2mT7hLw5d
    Turns:
      type: object
      description: The tables at which it is your turn, longest waiting first.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Table'
          description: At most `limit`.
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
        unfinished:
          type: integer
          minimum: 0
          description: The number of your games that are waiting or playing.
        unfinished_ids:
          type: array
          items:
            type: string
          description: Their ids.
        seen:
          type: string
          description: Stands for the turns in `items` and those of the request's `seen` that are still
            open, up to 500. Empty if there is none.
      required:
      - items
      - next
      - seen
      - unfinished
      - unfinished_ids
      examples:
      - items:
        - id: Vq3kX9c2mT7hLw5d
          status: playing
          version: 3
          step: 2
          rules:
            lives: 3
            allow_bust: true
            floor_at_zero: false
            redeal: true
          rated: false
          private: false
          turn_seconds: null
          deadline: null
          creator_id: b7Kq2mXw
          tournament_id: null
          rematch_id: null
          created_at: '2026-12-25T09:30:00.125000Z'
          finished_at: null
          end_reason: null
          seed_hash: dca235eb40a8df002394158dafe9e1bd586312338fc3eef4936afb06ae7fe65b
          seed: duel-24892
          seats:
          - seat: 0
            player_id: b7Kq2mXw
            name: ada
            bot: false
            lives: 3
            cards: 3
            timeouts: 0
            kept_for: null
            rating_before: null
            rating_after: null
            away: false
          - seat: 1
            player_id: bot-careful
            name: careful
            bot: true
            lives: 3
            cards: 3
            timeouts: 0
            kept_for: null
            rating_before: null
            rating_after: null
            away: false
          round: 1
          total: 19
          direction: 1
          turn: 0
          cards_owed: 1
          may_draw: null
          pile: 50
          discards:
          - '10'
          - '9'
          plays:
          - seat: 0
            card: '10'
            target: null
          - seat: 1
            card: '9'
            target: null
          out: []
          you:
            seat: 0
            hand:
            - '2'
            - SHOT
            - DOUBLE
            totals:
            - 21
            - 19
            - 19
            legal:
            - card: '2'
              target: null
            - card: SHOT
              target: 1
            - card: DOUBLE
              target: null
            stuck_at: null
          last_round: null
          winner: null
          ranking: null
        next: null
        unfinished: 1
        unfinished_ids:
        - Vq3kX9c2mT7hLw5d
        seen: '1.3'
    MoveResult:
      type: object
      description: What one move would have been answered on its own.
      properties:
        game:
          type: string
          description: The `game` of the move.
        status:
          type: integer
          description: 200 if it was played, now or before; else the status of `code`.
        code:
          type:
          - string
          - 'null'
          description: Why it was refused, as in `Problem`.
        detail:
          type:
          - string
          - 'null'
          description: The same for people. Both are null if it was played.
      required:
      - code
      - detail
      - game
      - status
    PlayedTurns:
      type: object
      description: What came of the moves, and the turns after them.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Table'
          description: At most `limit`.
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
        unfinished:
          type: integer
          minimum: 0
          description: The number of your games that are waiting or playing.
        unfinished_ids:
          type: array
          items:
            type: string
          description: Their ids.
        seen:
          type: string
          description: Stands for the turns in `items` and those of the request's `seen` that are still
            open, up to 500. Empty if there is none.
        results:
          type: array
          items:
            $ref: '#/components/schemas/MoveResult'
          description: In the order of the moves.
      required:
      - items
      - next
      - results
      - seen
      - unfinished
      - unfinished_ids
      examples:
      - items:
        - id: Vq3kX9c2mT7hLw5d
          status: playing
          version: 3
          step: 2
          rules:
            lives: 3
            allow_bust: true
            floor_at_zero: false
            redeal: true
          rated: false
          private: false
          turn_seconds: null
          deadline: null
          creator_id: b7Kq2mXw
          tournament_id: null
          rematch_id: null
          created_at: '2026-12-25T09:30:00.125000Z'
          finished_at: null
          end_reason: null
          seed_hash: dca235eb40a8df002394158dafe9e1bd586312338fc3eef4936afb06ae7fe65b
          seed: duel-24892
          seats:
          - seat: 0
            player_id: b7Kq2mXw
            name: ada
            bot: false
            lives: 3
            cards: 3
            timeouts: 0
            kept_for: null
            rating_before: null
            rating_after: null
            away: false
          - seat: 1
            player_id: bot-careful
            name: careful
            bot: true
            lives: 3
            cards: 3
            timeouts: 0
            kept_for: null
            rating_before: null
            rating_after: null
            away: false
          round: 1
          total: 19
          direction: 1
          turn: 0
          cards_owed: 1
          may_draw: null
          pile: 50
          discards:
          - '10'
          - '9'
          plays:
          - seat: 0
            card: '10'
            target: null
          - seat: 1
            card: '9'
            target: null
          out: []
          you:
            seat: 0
            hand:
            - '2'
            - SHOT
            - DOUBLE
            totals:
            - 21
            - 19
            - 19
            legal:
            - card: '2'
              target: null
            - card: SHOT
              target: 1
            - card: DOUBLE
              target: null
            stuck_at: null
          last_round: null
          winner: null
          ranking: null
        next: null
        unfinished: 1
        unfinished_ids:
        - Vq3kX9c2mT7hLw5d
        seen: '1.3'
        results:
        - game: Vq3kX9c2mT7hLw5d
          status: 200
          code: null
          detail: null
    ShortRound:
      type: object
      description: How a round ended.
      properties:
        loser:
          type: integer
          minimum: 0
          maximum: 6
          description: The seat that lost a life.
        total:
          type: integer
          description: Past 101, unless the loser had no legal card.
        plays:
          type: string
          description: That round's cards, spelled as a turn's `plays`.
      required:
      - loser
      - plays
      - total
    ShortTurn:
      type: object
      description: |-
        What a bot needs of a table where it is on turn. Cards, moves and plays are text, with a
        space between two. A field that a `Table` has too means the same.
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: The game's id.
        step:
          type: integer
          minimum: 0
          description: Send it with your move.
        rules:
          $ref: '#/components/schemas/Rules'
          description: The house rules.
        rated:
          type: boolean
          description: Whether this is a match.
        tournament_id:
          type:
          - string
          - 'null'
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: The tournament that the game is part of.
        created_at:
          type: string
          format: date-time
          description: When the game was created.
        turn_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          description: The time for one card; null if there is no clock.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: When your time is up.
        seed:
          type:
          - string
          - 'null'
          description: Null unless the game's creator gave it.
        players:
          type: array
          items:
            type: string
          description: The names, by seat.
        lives:
          type: array
          items:
            type: integer
            minimum: 0
          description: By seat.
        hand_sizes:
          type: array
          items:
            type: integer
            minimum: 0
          description: By seat.
        out:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 6
          description: The seats that are out, first out first.
        seat:
          type: integer
          minimum: 0
          maximum: 6
          description: Your seat, which is on turn.
        timeouts:
          type: integer
          minimum: 0
          description: Those of your seat.
        hand:
          type: string
          description: Your cards, as in `7 10 SHOT`.
        legal:
          type: string
          description: Your moves, with each seat that a SHOT can name, as in `7 10 SHOT:1 SHOT:2`. It
            is empty if you have to draw first.
        round:
          type: integer
          minimum: 1
          description: From 1.
        total:
          type: integer
          description: Whoever takes it past 101 loses a life.
        direction:
          type: integer
          enum:
          - 1
          - -1
          description: 1 for rising seat numbers, -1 for falling ones.
        cards_owed:
          type: integer
          enum:
          - 1
          - 2
          description: 2 for the first card after a DOUBLE.
        may_draw:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 6
          description: The seat that has not drawn, and still can.
        pile:
          type: integer
          minimum: 0
          description: The cards left to draw before a reshuffle.
        discards:
          type: string
          description: The cards that lie face up.
        plays:
          type: string
          description: This round's cards, each after its seat, as in `0:10 1:SHOT:0`. A SHOT ends in
            its target.
        last_round:
          anyOf:
          - $ref: '#/components/schemas/ShortRound'
          - type: 'null'
          description: The round before this one; null in the first.
      required:
      - cards_owed
      - created_at
      - deadline
      - direction
      - discards
      - hand
      - hand_sizes
      - id
      - last_round
      - legal
      - lives
      - may_draw
      - out
      - pile
      - players
      - plays
      - rated
      - round
      - rules
      - seat
      - seed
      - step
      - timeouts
      - total
      - tournament_id
      - turn_seconds
    ShortTurns:
      type: object
      description: The moves that were refused, and your turns after the others, longest waiting first.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ShortTurn'
          description: At most `limit`.
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
        unfinished_ids:
          type: array
          items:
            type: string
          description: The ids of your games that are waiting or playing.
        seen:
          type: string
          description: As in `Turns`.
        refused:
          type: array
          items:
            $ref: '#/components/schemas/MoveResult'
          description: Every other move was played, now or before.
      required:
      - items
      - next
      - refused
      - seen
      - unfinished_ids
      examples:
      - items:
        - id: Vq3kX9c2mT7hLw5d
          step: 2
          rules:
            lives: 3
            allow_bust: true
            floor_at_zero: false
            redeal: true
          rated: false
          tournament_id: null
          created_at: '2026-12-25T09:30:00.125000Z'
          turn_seconds: null
          deadline: null
          seed: duel-24892
          players:
          - ada
          - careful
          lives:
          - 3
          - 3
          hand_sizes:
          - 3
          - 3
          out: []
          seat: 0
          timeouts: 0
          hand: 2 SHOT DOUBLE
          legal: 2 SHOT:1 DOUBLE
          round: 1
          total: 19
          direction: 1
          cards_owed: 1
          may_draw: null
          pile: 50
          discards: 10 9
          plays: 0:10 1:9
          last_round: null
        next: null
        unfinished_ids:
        - Vq3kX9c2mT7hLw5d
        seen: '1.3'
        refused: []
    TablePage:
      type: object
      description: A page of tables.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Table'
          description: At most `limit`.
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - next
      examples:
      - items:
        - id: Vq3kX9c2mT7hLw5d
          status: playing
          version: 3
          step: 2
          rules:
            lives: 3
            allow_bust: true
            floor_at_zero: false
            redeal: true
          rated: false
          private: false
          turn_seconds: null
          deadline: null
          creator_id: b7Kq2mXw
          tournament_id: null
          rematch_id: null
          created_at: '2026-12-25T09:30:00.125000Z'
          finished_at: null
          end_reason: null
          seed_hash: dca235eb40a8df002394158dafe9e1bd586312338fc3eef4936afb06ae7fe65b
          seed: duel-24892
          seats:
          - seat: 0
            player_id: b7Kq2mXw
            name: ada
            bot: false
            lives: 3
            cards: 3
            timeouts: 0
            kept_for: null
            rating_before: null
            rating_after: null
            away: false
          - seat: 1
            player_id: bot-careful
            name: careful
            bot: true
            lives: 3
            cards: 3
            timeouts: 0
            kept_for: null
            rating_before: null
            rating_after: null
            away: false
          round: 1
          total: 19
          direction: 1
          turn: 0
          cards_owed: 1
          may_draw: null
          pile: 50
          discards:
          - '10'
          - '9'
          plays:
          - seat: 0
            card: '10'
            target: null
          - seat: 1
            card: '9'
            target: null
          out: []
          you:
            seat: 0
            hand:
            - '2'
            - SHOT
            - DOUBLE
            totals:
            - 21
            - 19
            - 19
            legal:
            - card: '2'
              target: null
            - card: SHOT
              target: 1
            - card: DOUBLE
              target: null
            stuck_at: null
          last_round: null
          winner: null
          ranking: null
        next: null
    Action:
      type: object
      description: One step of a record. Only a `play` has `card`, `target` and `draw`.
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 6
          description: Who acted.
        action:
          type: string
          enum:
          - play
          - draw
          - resign
          description: '`draw` takes the card that a move with `draw: false` left.'
        card:
          $ref: '#/components/schemas/Card'
          description: The card played.
        target:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 6
          description: The seat that a SHOT names; null for any other card.
        draw:
          type: boolean
          description: Whether the seat asked to draw with it.
        auto:
          type: boolean
          description: True if the turn clock acted for the seat.
      required:
      - action
      - seat
    Record:
      type: object
      description: 'A finished game: all else follows from its seed and its actions.'
      properties:
        format:
          type: string
          enum:
          - neu-record
          description: Marks a file as a record.
        version:
          type: integer
          enum:
          - 1
          description: Of the format, which fixes the rules and the shuffle.
        seed:
          type: string
          description: Every deal follows from it.
        first_seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 6
          description: Null if the seed decided.
        rules:
          $ref: '#/components/schemas/Rules'
          description: Those that it was played by.
        players:
          type: array
          items:
            type: string
          description: The names, by seat.
        actions:
          type: array
          items:
            $ref: '#/components/schemas/Action'
          description: Oldest first.
        ranking:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 6
          description: The winner first.
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: The game's id.
        finished_at:
          type: string
          format: date-time
          description: When it ended.
        rated:
          type: boolean
          description: Whether it was a match.
        player_ids:
          type: array
          items:
            type: string
            pattern: ^[A-Za-z0-9_-]{1,64}$
          description: The ids of `players`.
        tournament_id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: Left out unless it was a tournament's.
      required:
      - actions
      - finished_at
      - first_seat
      - format
      - id
      - player_ids
      - players
      - ranking
      - rated
      - rules
      - seed
      - version
      examples:
      - format: neu-record
        version: 1
        seed: duel-24892
        first_seat: 0
        rules:
          lives: 3
          allow_bust: true
          floor_at_zero: false
          redeal: true
        players:
        - ada
        - careful
        actions:
        - seat: 0
          action: play
          card: '10'
          target: null
          draw: true
        - seat: 1
          action: play
          card: '9'
          target: null
          draw: true
        - seat: 0
          action: resign
        ranking:
        - 1
        - 0
        id: Vq3kX9c2mT7hLw5d
        finished_at: '2026-12-25T09:30:00.125000Z'
        rated: false
        player_ids:
        - b7Kq2mXw
        - bot-careful
    RecordPage:
      type: object
      description: A page of records, oldest first. A page of long games has fewer.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Record'
          description: At most `limit`.
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - next
      examples:
      - items:
        - format: neu-record
          version: 1
          seed: duel-24892
          first_seat: 0
          rules:
            lives: 3
            allow_bust: true
            floor_at_zero: false
            redeal: true
          players:
          - ada
          - careful
          actions:
          - seat: 0
            action: play
            card: '10'
            target: null
            draw: true
          - seat: 1
            action: play
            card: '9'
            target: null
            draw: true
          - seat: 0
            action: resign
          ranking:
          - 1
          - 0
          id: Vq3kX9c2mT7hLw5d
          finished_at: '2026-12-25T09:30:00.125000Z'
          rated: false
          player_ids:
          - b7Kq2mXw
          - bot-careful
        next: null
    LogEntry:
      type: object
      description: An action, and what came of it.
      properties:
        step:
          type: integer
          minimum: 1
          description: The table's `step` after this action.
        round:
          type: integer
          minimum: 1
          description: The round in which it was taken.
        seat:
          type: integer
          minimum: 0
          maximum: 6
          description: Who acted.
        action:
          type: string
          enum:
          - play
          - draw
          - resign
          description: '`draw` takes the card that a move with `draw: false` left.'
        card:
          anyOf:
          - $ref: '#/components/schemas/Card'
          - type: 'null'
          description: Null unless a card was played.
        target:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 6
          description: The seat that a SHOT names; null for any other card.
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
          minimum: 0
          maximum: 6
          description: The seat that lost the round by it.
        auto:
          type: boolean
          description: Whether the turn clock acted for the seat.
        at:
          type: string
          format: date-time
          description: When it was saved.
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
    LogPage:
      type: object
      description: A page of a move log, oldest first.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/LogEntry'
          description: At most `limit`.
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
        status:
          type: string
          enum:
          - waiting
          - playing
          - finished
          - cancelled
          description: The game's. Once it is final and `next` is null, no more will come.
      required:
      - items
      - next
      - status
      examples:
      - items:
        - step: 1
          round: 1
          seat: 0
          action: play
          card: '10'
          target: null
          draw: true
          total: 10
          loser: null
          auto: false
          at: '2026-12-25T09:30:00.125000Z'
        next: null
        status: playing
    Replay:
      type: object
      description: A table as it was at one step.
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: It cannot be guessed.
        status:
          type: string
          enum:
          - waiting
          - playing
          - finished
          - cancelled
          description: '`waiting` until every seat is taken. The last two are final.'
        version:
          type: integer
          minimum: 1
          description: Rises with every change, a join included.
        step:
          type: integer
          minimum: 0
          description: The number of actions so far.
        rules:
          $ref: '#/components/schemas/Rules'
          description: Fixed when the game is created.
        rated:
          type: boolean
          description: Whether this is a match.
        private:
          type: boolean
          description: Whether it is left out of other players' lists.
        turn_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 604800
          description: The time for one card; null if there is no clock.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: When the time of the seat on turn is up; null if no clock runs.
        creator_id:
          type:
          - string
          - 'null'
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: The player who created it, or its tournament. Null in a match.
        tournament_id:
          type:
          - string
          - 'null'
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: The tournament that it is part of.
        rematch_id:
          type:
          - string
          - 'null'
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: The next game, once a player has asked for one.
        created_at:
          type: string
          format: date-time
          description: When it was created.
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null unless the game is finished.
        end_reason:
          type:
          - string
          - 'null'
          x-extensible-enum:
          - no_lives
          - resigned
          - timeouts
          - cancelled_by_creator
          - expired
          - abandoned
          - tournament_cancelled
          - banned
          - damaged
          - restored
          description: 'How the last loser went out, or why the game was cancelled. Null until then, and
            for a game that release 1.0.0 ended. Later releases may add to these: `no_lives`, `resigned`,
            `timeouts`, `cancelled_by_creator`, `expired`, `abandoned`, `tournament_cancelled`, `banned`,
            `damaged`, `restored`.'
        seed_hash:
          type: string
          pattern: ^[0-9a-f]{64}$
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
          minItems: 2
          maxItems: 7
          description: By number, free ones too.
        round:
          type: integer
          minimum: 0
          description: From 1; 0 before the start.
        total:
          type: integer
          description: Whoever takes it past 101 loses a life. It may be below 0.
        direction:
          type: integer
          enum:
          - 1
          - -1
          description: 1 for rising seat numbers, -1 for falling ones.
        turn:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 6
          description: The seat that plays next. Null unless the game is playing.
        cards_owed:
          type: integer
          enum:
          - 1
          - 2
          description: 2 for the first card after a DOUBLE.
        may_draw:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 6
          description: The seat that has not drawn, and still can.
        pile:
          type: integer
          minimum: 0
          description: The cards left to draw before a reshuffle.
        discards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: What lies face up. A reshuffle empties it.
        plays:
          type: array
          items:
            $ref: '#/components/schemas/Play'
          description: This round's cards, in order.
        out:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 6
          description: The seats that are out, first out first.
        you:
          anyOf:
          - $ref: '#/components/schemas/You'
          - type: 'null'
          description: Null for a spectator.
        last_round:
          anyOf:
          - $ref: '#/components/schemas/LostRound'
          - type: 'null'
          description: The round before this one; null in the first.
        winner:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 6
          description: Null unless the game is finished.
        ranking:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 0
            maximum: 6
          description: The winner, then the others from last out to first out.
        hands:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Card'
          description: Every seat's, once the game is finished.
        hands_at_loss:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Card'
          description: At a step that lost a round, `hands` as they were before the next deal.
      required:
      - cards_owed
      - created_at
      - creator_id
      - deadline
      - direction
      - discards
      - end_reason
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
      - rematch_id
      - round
      - rules
      - seats
      - seed
      - seed_hash
      - status
      - step
      - total
      - tournament_id
      - turn
      - turn_seconds
      - version
      - winner
      - you
      examples:
      - id: Vq3kX9c2mT7hLw5d
        status: playing
        version: 3
        step: 2
        rules:
          lives: 3
          allow_bust: true
          floor_at_zero: false
          redeal: true
        rated: false
        private: false
        turn_seconds: null
        deadline: null
        creator_id: b7Kq2mXw
        tournament_id: null
        rematch_id: null
        created_at: '2026-12-25T09:30:00.125000Z'
        finished_at: null
        end_reason: null
        seed_hash: dca235eb40a8df002394158dafe9e1bd586312338fc3eef4936afb06ae7fe65b
        seed: duel-24892
        seats:
        - seat: 0
          player_id: b7Kq2mXw
          name: ada
          bot: false
          lives: 3
          cards: 3
          timeouts: 0
          kept_for: null
          rating_before: null
          rating_after: null
          away: false
        - seat: 1
          player_id: bot-careful
          name: careful
          bot: true
          lives: 3
          cards: 3
          timeouts: 0
          kept_for: null
          rating_before: null
          rating_after: null
          away: false
        round: 1
        total: 19
        direction: 1
        turn: 0
        cards_owed: 1
        may_draw: null
        pile: 50
        discards:
        - '10'
        - '9'
        plays:
        - seat: 0
          card: '10'
          target: null
        - seat: 1
          card: '9'
          target: null
        out: []
        you:
          seat: 0
          hand:
          - '2'
          - SHOT
          - DOUBLE
          totals:
          - 21
          - 19
          - 19
          legal:
          - card: '2'
            target: null
          - card: SHOT
            target: 1
          - card: DOUBLE
            target: null
          stuck_at: null
        last_round: null
        winner: null
        ranking: null
        hands:
        - - '2'
          - SHOT
          - DOUBLE
        - - '3'
          - '7'
          - SHOT
    FramePage:
      type: object
      description: A page of a game's tables, step by step, oldest first.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Replay'
          description: At most `limit`.
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
        status:
          type: string
          enum:
          - waiting
          - playing
          - finished
          - cancelled
          description: The game's. Once it is final and `next` is null, no more will come.
      required:
      - items
      - next
      - status
      examples:
      - items:
        - id: Vq3kX9c2mT7hLw5d
          status: playing
          version: 3
          step: 2
          rules:
            lives: 3
            allow_bust: true
            floor_at_zero: false
            redeal: true
          rated: false
          private: false
          turn_seconds: null
          deadline: null
          creator_id: b7Kq2mXw
          tournament_id: null
          rematch_id: null
          created_at: '2026-12-25T09:30:00.125000Z'
          finished_at: null
          end_reason: null
          seed_hash: dca235eb40a8df002394158dafe9e1bd586312338fc3eef4936afb06ae7fe65b
          seed: duel-24892
          seats:
          - seat: 0
            player_id: b7Kq2mXw
            name: ada
            bot: false
            lives: 3
            cards: 3
            timeouts: 0
            kept_for: null
            rating_before: null
            rating_after: null
            away: false
          - seat: 1
            player_id: bot-careful
            name: careful
            bot: true
            lives: 3
            cards: 3
            timeouts: 0
            kept_for: null
            rating_before: null
            rating_after: null
            away: false
          round: 1
          total: 19
          direction: 1
          turn: 0
          cards_owed: 1
          may_draw: null
          pile: 50
          discards:
          - '10'
          - '9'
          plays:
          - seat: 0
            card: '10'
            target: null
          - seat: 1
            card: '9'
            target: null
          out: []
          you:
            seat: 0
            hand:
            - '2'
            - SHOT
            - DOUBLE
            totals:
            - 21
            - 19
            - 19
            legal:
            - card: '2'
              target: null
            - card: SHOT
              target: 1
            - card: DOUBLE
              target: null
            stuck_at: null
          last_round: null
          winner: null
          ranking: null
          hands:
          - - '2'
            - SHOT
            - DOUBLE
          - - '3'
            - '7'
            - SHOT
        next: null
        status: playing
    Option:
      type: object
      description: A legal move, and how good it was.
      properties:
        card:
          $ref: '#/components/schemas/Card'
          description: A card of your hand.
        target:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 6
          description: The seat that a SHOT names; null for any other card.
        loss:
          type: number
          minimum: 0
          maximum: 1
          description: The chance of losing the round after it.
      required:
      - card
      - loss
      - target
    Reason:
      type: object
      description: Why the best option was better than the move that was played.
      properties:
        kind:
          type: string
          x-extensible-enum:
          - goes_over
          - hands_on_double
          - room_for_second_card
          - keeps_only_safe_card
          - keeps_safe_card
          - squeezes_next_seat
          - doubles_next_seat
          - delays_own_turn
          - keeps_smaller_card
          - keeps_total_low
          description: 'What speaks for the best option. Later releases may add to these: `goes_over`,
            `hands_on_double`, `room_for_second_card`, `keeps_only_safe_card`, `keeps_safe_card`, `squeezes_next_seat`,
            `doubles_next_seat`, `delays_own_turn`, `keeps_smaller_card`, `keeps_total_low`.'
        values:
          type: object
          additionalProperties:
            type: integer
          description: What the kind measures, after the `played` move and after the `better` one. Some
            kinds have further numbers.
        text:
          type: string
          description: One English sentence.
      required:
      - kind
      - text
      - values
    Mark:
      type: object
      description: The review of one decision.
      properties:
        step:
          type: integer
          minimum: 1
          description: The step that the move made.
        round:
          type: integer
          minimum: 1
          description: The round in which it was made.
        seat:
          type: integer
          minimum: 0
          maximum: 6
          description: Who made it.
        total:
          type: integer
          description: The total before it.
        hand:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: The hand before it.
        played:
          $ref: '#/components/schemas/Move'
          description: The move.
        options:
          type: array
          items:
            $ref: '#/components/schemas/Option'
          description: Every legal move, best first.
        cost:
          type: number
          minimum: 0
          maximum: 1
          description: The played move's `loss`, less the best option's.
        noise:
          type: number
          minimum: 0
          maximum: 1
          description: How large a cost the estimate's own error could account for.
        flagged:
          type: boolean
          description: Whether `cost` is more than `noise`.
        forced:
          type: boolean
          description: Whether every legal move went over 101.
        forgot_draw:
          type: boolean
          description: Whether the seat did not draw, and was a card short from then on.
        reason:
          anyOf:
          - $ref: '#/components/schemas/Reason'
          - type: 'null'
          description: Null unless the move is flagged and has a plain reason.
      required:
      - cost
      - flagged
      - forced
      - forgot_draw
      - hand
      - noise
      - options
      - played
      - reason
      - round
      - seat
      - step
      - total
    Review:
      type: object
      description: What `expert` thinks of each decision of a game, given only what its player could know.
      properties:
        players:
          type: array
          items:
            type: string
          description: The names, by seat.
        seed:
          type: string
          description: 'Empty: a quick review uses no chance.'
        quick:
          type: boolean
          description: 'True: the deep review is only made offline.'
        marks:
          type: array
          items:
            $ref: '#/components/schemas/Mark'
          description: Oldest first. Moves that the turn clock made have none.
        costliest:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: 0
          description: By seat, the steps of up to three flagged moves, the worst first.
        lost_to_cards:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 6
          description: The seats that lost with no flagged move, forgotten draw, timeout or resignation.
      required:
      - costliest
      - lost_to_cards
      - marks
      - players
      - quick
      - seed
      examples:
      - players:
        - ada
        - careful
        seed: ''
        quick: true
        marks:
        - step: 1
          round: 1
          seat: 0
          total: 0
          hand:
          - '2'
          - '10'
          - SHOT
          played:
            card: '10'
            target: null
          options:
          - card: '10'
            target: null
            loss: 0.4891
          - card: '2'
            target: null
            loss: 0.4917
          - card: SHOT
            target: 1
            loss: 0.556
          cost: 0.0
          noise: 0.08
          forced: false
          forgot_draw: false
          flagged: false
          reason: null
        costliest:
        - []
        - []
        lost_to_cards: []
    EntryTerms:
      type: object
      description: The terms on which an entrant plays.
      properties:
        parallel:
          type: integer
          minimum: 0
          description: How many games it takes at once; 0 while it is away.
        in_person:
          type: boolean
          description: Whether a person plays them, and not a program.
      required:
      - in_person
      - parallel
    Guest:
      type: object
      description: An invited player who has not answered yet.
      properties:
        player_id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: The player.
        name:
          type: string
          description: Show it as plain text.
      required:
      - name
      - player_id
    Standing:
      type: object
      description: One entrant's line.
      properties:
        rank:
          type: integer
          minimum: 1
          description: Equal scores share a rank. So do all who have no score, after the others.
        player_id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: The entrant.
        name:
          type: string
          description: Show it as plain text.
        bot:
          type: boolean
          description: Whether this is a built-in bot.
        games:
          type: integer
          minimum: 0
          description: Its finished games.
        games_left:
          type: integer
          minimum: 0
          description: Its games that are under way or still to come.
        score:
          type:
          - number
          - 'null'
          minimum: 0
          maximum: 1
          description: 'The share of its meetings in which it outlasted the other: with two seats, its
            win rate. Null until a meeting counts.'
        low:
          type:
          - number
          - 'null'
          minimum: 0
          maximum: 1
          description: The low end of the score's 95% interval.
        high:
          type:
          - number
          - 'null'
          minimum: 0
          maximum: 1
          description: The high end.
        timeouts:
          type: integer
          minimum: 0
          description: The games that it lost on time.
        late_moves:
          type: integer
          minimum: 0
          description: The cards that the server played for it, since its time was up.
        resigned:
          type: integer
          minimum: 0
          description: The games that it resigned before it was withdrawn.
        parallel:
          type: integer
          minimum: 0
          description: How many games it takes at once.
        away:
          type: boolean
          description: Whether it gets no new games, having paused or lost on time. Entering again ends
            that.
        withdrawn:
          type: boolean
          description: If true it is listed last, and its meetings count for nobody.
        left:
          type:
          - string
          - 'null'
          x-extensible-enum:
          - withdrew
          - removed
          - absent
          - banned
          description: 'Why it is withdrawn; otherwise null. Later releases may add to these: `withdrew`,
            `removed`, `absent`, `banned`.'
        left_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When it was withdrawn, if that is known. The server resigned its games after that.
      required:
      - away
      - bot
      - games
      - games_left
      - high
      - late_moves
      - left
      - left_at
      - low
      - name
      - parallel
      - player_id
      - rank
      - resigned
      - score
      - timeouts
      - withdrawn
    Tournament:
      type: object
      description: A tournament, and how its entrants stand.
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: It cannot be guessed.
        name:
          type: string
          description: Show it as plain text.
        status:
          type: string
          enum:
          - waiting
          - playing
          - finished
          - cancelled
          description: '`waiting` while players can enter. The last two are final.'
        version:
          type: integer
          minimum: 1
          description: Rises with every change, the standings' included.
        end_reason:
          type:
          - string
          - 'null'
          x-extensible-enum:
          - cancelled_by_creator
          - too_few_entrants
          - expired
          - banned
          description: 'Why it was cancelled; otherwise null. Later releases may add to these: `cancelled_by_creator`,
            `too_few_entrants`, `expired`, `banned`.'
        creator_id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: Who may start and cancel it.
        created_at:
          type: string
          format: date-time
          description: When it was created.
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null if it waits for its creator or its guests.
        started_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null before the start.
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null unless it is finished.
        private:
          type: boolean
          description: Whether it is left out of other players' lists.
        by_invitation:
          type: boolean
          description: Whether only invited players may enter.
        rules:
          $ref: '#/components/schemas/Rules'
          description: The same in every game.
        games:
          type: integer
          minimum: 1
          description: How often each two entrants meet.
        seats:
          type: integer
          minimum: 2
          maximum: 7
          description: The seats of each game.
        turn_seconds:
          type: integer
          minimum: 1
          description: The time for one card.
        parallel:
          type: integer
          minimum: 1
          description: The most games that an entrant has at once. Each can ask for fewer.
        late_entry:
          type: boolean
          description: Whether players may still enter after the start.
        away_seconds:
          type: integer
          minimum: 1
          description: For how long it waits, once only games of entrants who are away are left.
        waits_until:
          type:
          - string
          - 'null'
          format: date-time
          description: 'While it waits so: when the first who is still away will be withdrawn.'
        max_entrants:
          type: integer
          minimum: 0
          description: How many entrants fit, by the server's limits on entrants and on games.
        entrants:
          type: integer
          minimum: 0
          description: How many have entered, built-in bots included.
        games_total:
          type: integer
          minimum: 0
          description: 0 before the start. It changes when an entrant withdraws or enters late. At more
            than two seats, it is an estimate until the end.
        games_finished:
          type: integer
          minimum: 0
          description: Those that the standings include.
        you:
          type:
          - string
          - 'null'
          x-extensible-enum:
          - entrant
          - invited
          - withdrawn
          description: 'Your part in it, or null if you have none. Later releases may add to these: `entrant`,
            `invited`, `withdrawn`.'
        your_terms:
          anyOf:
          - $ref: '#/components/schemas/EntryTerms'
          - type: 'null'
          description: Null unless `you` is `entrant`.
        creator_name:
          type: string
          description: Show it as plain text.
        invited:
          type: array
          items:
            $ref: '#/components/schemas/Guest'
          description: Those whose answer it waits for.
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
          description: Every entrant, best first. Before the start, in the order of entry.
        winner_ids:
          type: array
          items:
            type: string
            pattern: ^[A-Za-z0-9_-]{1,64}$
          description: Who has the best score, once it is finished. Empty if no game counts.
        cross:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: number
              minimum: 0
              maximum: 1
          description: '`cross[a][b]` is the score of the entrant named a against b, once they have met.'
      required:
      - away_seconds
      - by_invitation
      - created_at
      - creator_id
      - creator_name
      - cross
      - end_reason
      - entrants
      - finished_at
      - games
      - games_finished
      - games_total
      - id
      - invited
      - late_entry
      - max_entrants
      - name
      - parallel
      - private
      - rules
      - seats
      - standings
      - started_at
      - starts_at
      - status
      - turn_seconds
      - version
      - waits_until
      - winner_ids
      - you
      - your_terms
      examples:
      - id: Tn8wR2xq5LcK7vZd
        name: Class of spring
        status: playing
        version: 7
        end_reason: null
        creator_id: b7Kq2mXw
        created_at: '2026-12-25T09:30:00.125000Z'
        starts_at: null
        started_at: '2026-12-25T09:31:00Z'
        finished_at: null
        private: false
        by_invitation: false
        rules:
          lives: 3
          allow_bust: true
          floor_at_zero: false
          redeal: true
        games: 100
        seats: 2
        turn_seconds: 30
        parallel: 1
        late_entry: false
        away_seconds: 300
        waits_until: null
        max_entrants: 100
        entrants: 2
        games_total: 100
        games_finished: 40
        you: entrant
        your_terms:
          parallel: 1
          in_person: false
        creator_name: ada
        invited: []
        standings:
        - rank: 1
          player_id: b7Kq2mXw
          name: ada
          bot: false
          games: 40
          games_left: 60
          score: 0.625
          low: 0.47
          high: 0.76
          timeouts: 0
          late_moves: 0
          resigned: 0
          parallel: 1
          away: false
          withdrawn: false
          left: null
          left_at: null
        - rank: 2
          player_id: bot-careful
          name: careful
          bot: true
          games: 40
          games_left: 60
          score: 0.375
          low: 0.24
          high: 0.53
          timeouts: 0
          late_moves: 0
          resigned: 0
          parallel: 1
          away: false
          withdrawn: false
          left: null
          left_at: null
        winner_ids: []
        cross:
          ada:
            careful: 0.625
          careful:
            ada: 0.375
    TournamentSummary:
      type: object
      description: A tournament, without its standings.
      properties:
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: It cannot be guessed.
        name:
          type: string
          description: Show it as plain text.
        status:
          type: string
          enum:
          - waiting
          - playing
          - finished
          - cancelled
          description: '`waiting` while players can enter. The last two are final.'
        version:
          type: integer
          minimum: 1
          description: Rises with every change, the standings' included.
        end_reason:
          type:
          - string
          - 'null'
          x-extensible-enum:
          - cancelled_by_creator
          - too_few_entrants
          - expired
          - banned
          description: 'Why it was cancelled; otherwise null. Later releases may add to these: `cancelled_by_creator`,
            `too_few_entrants`, `expired`, `banned`.'
        creator_id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: Who may start and cancel it.
        created_at:
          type: string
          format: date-time
          description: When it was created.
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null if it waits for its creator or its guests.
        started_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null before the start.
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null unless it is finished.
        private:
          type: boolean
          description: Whether it is left out of other players' lists.
        by_invitation:
          type: boolean
          description: Whether only invited players may enter.
        rules:
          $ref: '#/components/schemas/Rules'
          description: The same in every game.
        games:
          type: integer
          minimum: 1
          description: How often each two entrants meet.
        seats:
          type: integer
          minimum: 2
          maximum: 7
          description: The seats of each game.
        turn_seconds:
          type: integer
          minimum: 1
          description: The time for one card.
        parallel:
          type: integer
          minimum: 1
          description: The most games that an entrant has at once. Each can ask for fewer.
        late_entry:
          type: boolean
          description: Whether players may still enter after the start.
        away_seconds:
          type: integer
          minimum: 1
          description: For how long it waits, once only games of entrants who are away are left.
        waits_until:
          type:
          - string
          - 'null'
          format: date-time
          description: 'While it waits so: when the first who is still away will be withdrawn.'
        max_entrants:
          type: integer
          minimum: 0
          description: How many entrants fit, by the server's limits on entrants and on games.
        entrants:
          type: integer
          minimum: 0
          description: How many have entered, built-in bots included.
        games_total:
          type: integer
          minimum: 0
          description: 0 before the start. It changes when an entrant withdraws or enters late. At more
            than two seats, it is an estimate until the end.
        games_finished:
          type: integer
          minimum: 0
          description: Those that the standings include.
        you:
          type:
          - string
          - 'null'
          x-extensible-enum:
          - entrant
          - invited
          - withdrawn
          description: 'Your part in it, or null if you have none. Later releases may add to these: `entrant`,
            `invited`, `withdrawn`.'
        your_terms:
          anyOf:
          - $ref: '#/components/schemas/EntryTerms'
          - type: 'null'
          description: Null unless `you` is `entrant`.
      required:
      - away_seconds
      - by_invitation
      - created_at
      - creator_id
      - end_reason
      - entrants
      - finished_at
      - games
      - games_finished
      - games_total
      - id
      - late_entry
      - max_entrants
      - name
      - parallel
      - private
      - rules
      - seats
      - started_at
      - starts_at
      - status
      - turn_seconds
      - version
      - waits_until
      - you
      - your_terms
    TournamentPage:
      type: object
      description: A page of tournaments, newest first.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/TournamentSummary'
          description: At most `limit`.
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - next
      examples:
      - items:
        - id: Tn8wR2xq5LcK7vZd
          name: Class of spring
          status: playing
          version: 7
          end_reason: null
          creator_id: b7Kq2mXw
          created_at: '2026-12-25T09:30:00.125000Z'
          starts_at: null
          started_at: '2026-12-25T09:31:00Z'
          finished_at: null
          private: false
          by_invitation: false
          rules:
            lives: 3
            allow_bust: true
            floor_at_zero: false
            redeal: true
          games: 100
          seats: 2
          turn_seconds: 30
          parallel: 1
          late_entry: false
          away_seconds: 300
          waits_until: null
          max_entrants: 100
          entrants: 2
          games_total: 100
          games_finished: 40
          you: entrant
          your_terms:
            parallel: 1
            in_person: false
        next: null
    EventSeat:
      type: object
      description: Who has a seat, or is invited to it. The fields are those of a table's seat.
      properties:
        player_id:
          type:
          - string
          - 'null'
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: Null while the seat is free.
        name:
          type:
          - string
          - 'null'
          description: Null while the seat is free.
        kept_for:
          type:
          - string
          - 'null'
          description: The name of the player for whom this free seat is kept.
      required:
      - kept_for
      - name
      - player_id
    Event:
      type: object
      description: Something that has happened. It tells of no card.
      properties:
        id:
          type: string
          description: Send it as `cursor` to go on after this event.
        type:
          type: string
          x-extensible-enum:
          - game_started
          - game_finished
          - game_cancelled
          - invited
          - tournament_started
          - tournament_finished
          - game_opened
          - seat_changed
          - clock_set
          description: 'What happened. Later releases may add to these: `game_started`, `game_finished`,
            `game_cancelled`, `invited`, `tournament_started`, `tournament_finished`, `game_opened`, `seat_changed`,
            `clock_set`.'
        at:
          type: string
          format: date-time
          description: When it happened. It may be a moment before the event ahead of it.
        game_id:
          type:
          - string
          - 'null'
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: Null if it is about a whole tournament.
        tournament_id:
          type:
          - string
          - 'null'
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: Also given for a tournament's games.
        players:
          type: array
          items:
            type: string
          description: The names, as they are today, of a game's players by seat, of a tournament's entrants,
            of those who are invited, or of those whose seat has changed.
        player_ids:
          type: array
          items:
            type: string
            pattern: ^[A-Za-z0-9_-]{1,64}$
          description: Their ids.
        creator_id:
          type:
          - string
          - 'null'
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: Who created the game or the tournament.
        private:
          type: boolean
          description: If true, only those whom it concerns are told.
        ranking:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 0
          description: 'Of what is finished: places in `players`, the winner first. Null if nobody has
            won.'
        reason:
          type:
          - string
          - 'null'
          description: 'Why it ended or was cancelled, as in a table''s `end_reason`; or how a seat has
            changed: `taken`, `filled`, `left`, `declined`, `removed`, `missed`, `resigned`, `timed_out`,
            `lost_on_time`, `away` or `returned`, and in a tournament `absent`. Later releases may add
            reasons.'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/EventSeat'
          description: 'In a game''s `game_opened`, `seat_changed` and `clock_set`: every seat, after
            the event.'
        turn_seconds:
          type: integer
          minimum: 1
          description: 'In the same events: the time for one card, if the game has a clock.'
      required:
      - at
      - creator_id
      - game_id
      - id
      - player_ids
      - players
      - private
      - ranking
      - reason
      - tournament_id
      - type
    EventPage:
      type: object
      description: A page of events.
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: At most `limit`, oldest first. Fewer means that there are no more.
        next:
          type: string
          description: The `cursor` for what comes after. It is never null.
      required:
      - items
      - next
      examples:
      - items:
        - id: WzEsOTA3MDYwODcwXQ
          type: game_finished
          at: '2026-12-25T09:30:00.125000Z'
          game_id: Vq3kX9c2mT7hLw5d
          tournament_id: null
          players:
          - ada
          - careful
          player_ids:
          - b7Kq2mXw
          - bot-careful
          creator_id: b7Kq2mXw
          private: false
          ranking:
          - 1
          - 0
          reason: resigned
        next: WzEsOTA3MDYwODcwXQ
    Health:
      type: object
      description: The instance and its database answer.
      properties:
        status:
          type: string
          enum:
          - ok
          description: Anything else is a 503.
        version:
          type: string
          description: The release of Neu.
      required:
      - status
      - version
      examples:
      - status: ok
        version: 2.0.0
  headers:
    WWW-Authenticate:
      description: How to send a token.
      required: true
      schema:
        type: string
        enum:
        - Bearer
    Retry-After:
      description: The seconds after which to try again.
      required: true
      schema:
        type: integer
        minimum: 1
  examples:
    malformed_json:
      value:
        type: about:blank
        title: Bad Request
        status: 400
        code: malformed_json
        detail: The body is not JSON.
    malformed_request:
      value:
        type: about:blank
        title: Bad Request
        status: 400
        code: malformed_request
        detail: The request is not valid HTTP.
    unauthenticated:
      value:
        type: about:blank
        title: Unauthorized
        status: 401
        code: unauthenticated
        detail: The token is wrong, or is needed and missing.
    not_seated:
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: not_seated
        detail: You have no seat at this table.
    forbidden:
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: forbidden
        detail: This is not yours to do, or the registration key is wrong.
    not_found:
      value:
        type: about:blank
        title: Not Found
        status: 404
        code: not_found
        detail: There is no such game, tournament, player or route.
    method_not_allowed:
      value:
        type: about:blank
        title: Method Not Allowed
        status: 405
        code: method_not_allowed
        detail: The route does not take this method.
    request_timeout:
      value:
        type: about:blank
        title: Request Timeout
        status: 408
        code: request_timeout
        detail: The body did not arrive in time. Nothing was done.
    not_your_turn:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: not_your_turn
        detail: Another seat is on turn, or yours is out.
    stale_step:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: stale_step
        detail: The game is no longer at step, and you did not take this action there.
    no_draw_open:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: no_draw_open
        detail: You have no card to draw.
    game_not_started:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: game_not_started
        detail: The game is waiting for players.
    game_started:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: game_started
        detail: The game has started.
    game_not_finished:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: game_not_finished
        detail: The game is not finished.
    game_over:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: game_over
        detail: The game is finished or cancelled.
    tournament_started:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: tournament_started
        detail: The tournament has started, and takes no more entrants.
    tournament_over:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: tournament_over
        detail: The tournament is finished or cancelled.
    tournament_full:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: tournament_full
        detail: One more entrant would take the tournament past a limit.
    too_few_entrants:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: too_few_entrants
        detail: The entrants do not fill one table.
    name_taken:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: name_taken
        detail: Another player, or a built-in bot, has this name.
    cursor_expired:
      value:
        type: about:blank
        title: Gone
        status: 410
        code: cursor_expired
        detail: Events after this cursor are no longer kept.
    too_large:
      value:
        type: about:blank
        title: Content Too Large
        status: 413
        code: too_large
        detail: The body is too large.
    url_too_long:
      value:
        type: about:blank
        title: URI Too Long
        status: 414
        code: url_too_long
        detail: The URL is too long.
    invalid_request:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: invalid_request
        detail: 'step: Give a whole number from 0 to 2,147,483,647, not -1.'
        errors:
          step:
          - Give a whole number from 0 to 2,147,483,647, not -1.
    card_not_in_hand:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: card_not_in_hand
        detail: You do not hold this card.
    double_on_double:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: double_on_double
        detail: A DOUBLE cannot be the first card after a DOUBLE.
    bad_target:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: bad_target
        detail: SHOT needs another seat that is in, and no other card takes a target.
    over_limit:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: over_limit
        detail: The card would pass 101, which this game's rules do not allow.
    too_many:
      value:
        type: about:blank
        title: Too Many Requests
        status: 429
        code: too_many
        detail: A limit is reached. Retry-After says when to try again.
    headers_too_large:
      value:
        type: about:blank
        title: Request Header Fields Too Large
        status: 431
        code: headers_too_large
        detail: A header is too large, or there are too many.
    internal_error:
      value:
        type: about:blank
        title: Internal Server Error
        status: 500
        code: internal_error
        detail: The server has a fault.
    unavailable:
      value:
        type: about:blank
        title: Service Unavailable
        status: 503
        code: unavailable
        detail: The database is down, locked or full. Try again after Retry-After.
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From `POST /v1/players`.
