openapi: 3.0.3
info:
  title: Lacuna
  version: '1'
  description: Treebank annotation with valency frames and null instantiations.
paths:
  /api/assignments/{id}/end/:
    post:
      operationId: assignments_end_create
      description: Take an assignment out of its annotators' queues. Blind work that
        has begun goes to adjudication as it is.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - assignments
      security:
      - cookieAuth: []
      - tokenAuth: []
      responses:
        '204':
          description: No response body
  /api/changesets/:
    post:
      operationId: changesets_create
      description: 'Apply steps to sentences: all of them, or none. A stale version
        is refused with the sentence as it is now.'
      parameters:
      - in: query
        name: queue
        schema:
          type: string
        description: The work queue that gives `next_in_queue`.
      tags:
      - changesets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChangesetRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ChangesetRequest'
        required: true
      security:
      - cookieAuth: []
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: ''
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Conflict'
          description: ''
  /api/changesets/{original}/undo/:
    post:
      operationId: changesets_undo_create
      description: Add the inverse of a changeset. Undoing an undo redoes.
      parameters:
      - in: path
        name: original
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - changesets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UndoRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/UndoRequest'
        required: true
      security:
      - cookieAuth: []
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
          description: ''
  /api/corpora/:
    get:
      operationId: corpora_list
      description: The corpora that you may read.
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Corpus'
          description: ''
  /api/corpora/{name}/:
    get:
      operationId: corpora_retrieve
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Corpus'
          description: ''
  /api/corpora/{name}/agreement/:
    get:
      operationId: corpora_agreement_list
      description: Each measure of agreement, over all pairs of annotators and for
        each.
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Agreement'
          description: ''
  /api/corpora/{name}/analyses/:
    get:
      operationId: corpora_analyses_list
      description: How the finished trees of the corpus and its reference corpora
        analyse a word form.
      parameters:
      - in: query
        name: form
        schema:
          type: string
          minLength: 1
        required: true
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Analysis'
          description: ''
  /api/corpora/{name}/assignments/:
    get:
      operationId: corpora_assignments_list
      description: The assignments that have not been ended. Post to make one per
        document, and get those.
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Assignment'
          description: ''
    post:
      operationId: corpora_assignments_create
      description: The assignments that have not been ended. Post to make one per
        document, and get those.
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - corpora
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlanRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PlanRequest'
        required: true
      security:
      - cookieAuth: []
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Assignment'
          description: ''
  /api/corpora/{name}/checks/:
    get:
      operationId: corpora_checks_retrieve
      description: What the checks found and nobody has dismissed.
      parameters:
      - in: query
        name: check
        schema:
          enum:
          - cycle
          - unattached
          - unlabelled
          - unknown-label
          - unknown-tag
          - empty-column
          - stray-member
          - no-members
          - two-subjects
          - agreement
          - preposition-case
          - ud-root
          - ud-direction
          - ud-leaf
          - ud-part-of-speech
          - ud-two-objects
          - ud-punctuation
          - ud-enhanced
          - ud-features
          - ud-columns
          - ud-metadata
          - ''
          type: string
          x-spec-enum-id: ad9cc413bf7ab23a
          default: ''
        description: |-
          * `cycle` - cycle
          * `unattached` - unattached
          * `unlabelled` - unlabelled
          * `unknown-label` - unknown-label
          * `unknown-tag` - unknown-tag
          * `empty-column` - empty-column
          * `stray-member` - stray-member
          * `no-members` - no-members
          * `two-subjects` - two-subjects
          * `agreement` - agreement
          * `preposition-case` - preposition-case
          * `ud-root` - ud-root
          * `ud-direction` - ud-direction
          * `ud-leaf` - ud-leaf
          * `ud-part-of-speech` - ud-part-of-speech
          * `ud-two-objects` - ud-two-objects
          * `ud-punctuation` - ud-punctuation
          * `ud-enhanced` - ud-enhanced
          * `ud-features` - ud-features
          * `ud-columns` - ud-columns
          * `ud-metadata` - ud-metadata
      - in: query
        name: finished
        schema:
          type: boolean
          default: false
        description: Only in corrected and reviewed sentences.
      - in: path
        name: name
        schema:
          type: string
        required: true
      - in: query
        name: page
        schema:
          type: integer
          maximum: 1000000
          minimum: 1
          default: 1
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FindingPage'
          description: ''
  /api/corpora/{name}/export/:
    get:
      operationId: corpora_export_retrieve
      description: A corpus, a selection or a release, streamed. Several files come
        as a zip.
      parameters:
      - in: query
        name: annotator
        schema:
          type: string
          default: ''
        description: Sentences that this person changed.
      - in: query
        name: dev
        schema:
          type: integer
          default: 10
        description: In percent.
      - in: query
        name: document
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
          nullable: true
      - in: path
        name: name
        schema:
          type: string
        required: true
      - in: query
        name: release
        schema:
          type: boolean
          default: false
        description: Split into train, dev and test, with statistics.
      - in: query
        name: scheme
        schema:
          type: string
          default: ''
        description: Map tags and labels to `ittb` or `ldt`.
      - in: query
        name: seed
        schema:
          type: integer
          default: 1
      - in: query
        name: sentence
        schema:
          type: array
          items:
            type: integer
            maximum: 2147483647
            minimum: 1
      - in: query
        name: status
        schema:
          type: array
          items:
            enum:
            - unannotated
            - pre-parsed
            - in-progress
            - corrected
            - reviewed
            type: string
            description: |-
              * `unannotated` - unannotated
              * `pre-parsed` - pre-parsed
              * `in-progress` - in-progress
              * `corrected` - corrected
              * `reviewed` - reviewed
            x-spec-enum-id: d1133032fdef299f
      - in: query
        name: test
        schema:
          type: integer
          default: 10
        description: In percent.
      - in: query
        name: to
        schema:
          enum:
          - ''
          - perseus
          - proiel
          - pml
          - salsa
          - framenet
          - conllu
          - conllx
          type: string
          x-spec-enum-id: 73b2386810980d7b
          default: ''
          minLength: 1
        description: "The format; by default the source's.\n\n* `` - \n* `perseus`
          - perseus\n* `proiel` - proiel\n* `pml` - pml\n* `salsa` - salsa\n* `framenet`
          - framenet\n* `conllu` - conllu\n* `conllx` - conllx"
      - in: query
        name: unit
        schema:
          enum:
          - sentence
          - document
          type: string
          x-spec-enum-id: b7bd3a1d6c5a6aaa
          default: sentence
          minLength: 1
        description: |-
          * `sentence` - sentence
          * `document` - document
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
          description: ''
  /api/corpora/{name}/export/preview/:
    get:
      operationId: corpora_export_preview_retrieve
      description: How many sentences an export would have, and what its format cannot
        hold.
      parameters:
      - in: query
        name: annotator
        schema:
          type: string
          default: ''
        description: Sentences that this person changed.
      - in: query
        name: dev
        schema:
          type: integer
          default: 10
        description: In percent.
      - in: query
        name: document
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
          nullable: true
      - in: path
        name: name
        schema:
          type: string
        required: true
      - in: query
        name: release
        schema:
          type: boolean
          default: false
        description: Split into train, dev and test, with statistics.
      - in: query
        name: scheme
        schema:
          type: string
          default: ''
        description: Map tags and labels to `ittb` or `ldt`.
      - in: query
        name: seed
        schema:
          type: integer
          default: 1
      - in: query
        name: sentence
        schema:
          type: array
          items:
            type: integer
            maximum: 2147483647
            minimum: 1
      - in: query
        name: status
        schema:
          type: array
          items:
            enum:
            - unannotated
            - pre-parsed
            - in-progress
            - corrected
            - reviewed
            type: string
            description: |-
              * `unannotated` - unannotated
              * `pre-parsed` - pre-parsed
              * `in-progress` - in-progress
              * `corrected` - corrected
              * `reviewed` - reviewed
            x-spec-enum-id: d1133032fdef299f
      - in: query
        name: test
        schema:
          type: integer
          default: 10
        description: In percent.
      - in: query
        name: to
        schema:
          enum:
          - ''
          - perseus
          - proiel
          - pml
          - salsa
          - framenet
          - conllu
          - conllx
          type: string
          x-spec-enum-id: 73b2386810980d7b
          default: ''
          minLength: 1
        description: "The format; by default the source's.\n\n* `` - \n* `perseus`
          - perseus\n* `proiel` - proiel\n* `pml` - pml\n* `salsa` - salsa\n* `framenet`
          - framenet\n* `conllu` - conllu\n* `conllx` - conllx"
      - in: query
        name: unit
        schema:
          enum:
          - sentence
          - document
          type: string
          x-spec-enum-id: b7bd3a1d6c5a6aaa
          default: sentence
          minLength: 1
        description: |-
          * `sentence` - sentence
          * `document` - document
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExportPreview'
          description: ''
  /api/corpora/{name}/frequency-list/:
    get:
      operationId: corpora_frequency_list_list
      description: How often each role of each frame is null in this corpus.
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Frequency'
          description: ''
  /api/corpora/{name}/imports/:
    get:
      operationId: corpora_imports_list
      description: A corpus's imports, for its managers.
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Import'
          description: ''
  /api/corpora/{name}/lexicon/:
    get:
      operationId: corpora_lexicon_retrieve
      description: The entries that have the uses asked for, the most frequent first.
      parameters:
      - in: query
        name: artificial
        schema:
          type: boolean
      - in: query
        name: author
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: An author, or the title of a document that names none.
      - in: query
        name: auxiliaries
        schema:
          type: boolean
      - in: query
        name: corpus
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: Count this corpus alone, instead of the one in the path with
          those it borrows from.
      - in: query
        name: document
        schema:
          type: integer
          maximum: 1073741824
          minimum: 1
      - in: query
        name: feature
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A case or mood, such as `dat` or `inf`; `-` for none.
      - in: query
        name: feature2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: filler
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: filler2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: first
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: 'One side of a comparison: a corpus, or `corpus/author`.'
      - in: query
        name: frame
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A whole structure, such as `Obj[dat],Sb[nom]`. Without `structure`,
          its form says which it is.
      - in: query
        name: frequent
        schema:
          type: integer
          maximum: 1073741824
          minimum: 1
        description: The uses from which a verb counts as frequent.
      - in: query
        name: label
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: label2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: lemma
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: An entry, in any spelling.
      - in: query
        name: markers
        schema:
          type: boolean
        description: Write prepositions and conjunctions into structures.
      - in: query
        name: morphology
        schema:
          type: boolean
      - in: path
        name: name
        schema:
          type: string
        required: true
      - in: query
        name: order
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A word-order pattern, such as `Sb+Obj+V`.
      - in: query
        name: page
        schema:
          type: integer
          maximum: 1073741824
          minimum: 1
      - in: query
        name: prague
        schema:
          type: boolean
        description: Write UD and PROIEL labels as the nearest Prague labels.
      - in: query
        name: preposition
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A preposition or conjunction; `-` for none.
      - in: query
        name: preposition2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: Part of a lemma. Case, u/v, i/j, macrons and homograph numbers
          make no difference.
      - in: query
        name: second
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: shared
        schema:
          type: boolean
        description: Include arguments that coordinated verbs share.
      - in: query
        name: slot
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: The slot whose fillers are listed in full.
      - in: query
        name: sort
        schema:
          enum:
          - lemma
          - frames
          type: string
          x-spec-enum-id: b7228ce100327097
          minLength: 1
        description: |-
          * `lemma` - lemma
          * `frames` - frames
      - in: query
        name: structure
        schema:
          enum:
          - scf1
          - scc1
          - scf2
          - scc2
          - scc3
          type: string
          x-spec-enum-id: fb38696a914aa9b5
          minLength: 1
        description: |-
          * `scf1` - scf1
          * `scc1` - scc1
          * `scf2` - scf2
          * `scc2` - scc2
          * `scc3` - scc3
      - in: query
        name: together
        schema:
          type: boolean
        description: In a list, the two arguments must stand in one use. In a concordance
          they always do.
      - in: query
        name: voice
        schema:
          enum:
          - A
          - P
          - '?'
          type: string
          x-spec-enum-id: 57c0d9276b8cddc7
          minLength: 1
        description: |-
          * `A` - A
          * `P` - P
          * `?` - ?
      - in: query
        name: voices
        schema:
          type: boolean
        description: Count the voices apart.
      - in: query
        name: words
        schema:
          enum:
          - verbs
          - nominals
          - nouns
          - adjectives
          type: string
          x-spec-enum-id: d9340454645dbec6
          minLength: 1
        description: |-
          * `verbs` - verbs
          * `nominals` - nominals
          * `nouns` - nouns
          * `adjectives` - adjectives
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  corpora:
                    type: array
                    items:
                      type: string
                  whole_frames:
                    type: boolean
                  paging:
                    type: object
                    properties:
                      total:
                        type: integer
                      page:
                        type: integer
                      pages:
                        type: integer
                    required:
                    - page
                    - pages
                    - total
                  entries:
                    type: array
                    items:
                      type: object
                      properties:
                        count:
                          type: integer
                        frame_types:
                          type: integer
                        frames:
                          type: array
                          items:
                            type: object
                            properties:
                              voice:
                                type: string
                              frame:
                                type: string
                              count:
                                type: integer
                            required:
                            - count
                            - frame
                            - voice
                        concordance:
                          type: string
                        lemma:
                          type: string
                        url:
                          type: string
                        second:
                          type: object
                          properties:
                            count:
                              type: integer
                            frame_types:
                              type: integer
                            frames:
                              type: array
                              items:
                                type: object
                                properties:
                                  voice:
                                    type: string
                                  frame:
                                    type: string
                                  count:
                                    type: integer
                                required:
                                - count
                                - frame
                                - voice
                            concordance:
                              type: string
                          required:
                          - concordance
                          - count
                          - frame_types
                          - frames
                          nullable: true
                      required:
                      - concordance
                      - count
                      - frame_types
                      - frames
                      - lemma
                      - second
                      - url
                required:
                - corpora
                - entries
                - paging
                - whole_frames
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: ''
  /api/corpora/{name}/lexicon/comparison/:
    get:
      operationId: corpora_lexicon_comparison_retrieve
      description: The frames of `lemma`, or all entries, by how significantly they
        differ between `first` and `second`.
      parameters:
      - in: query
        name: artificial
        schema:
          type: boolean
      - in: query
        name: author
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: An author, or the title of a document that names none.
      - in: query
        name: auxiliaries
        schema:
          type: boolean
      - in: query
        name: corpus
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: Count this corpus alone, instead of the one in the path with
          those it borrows from.
      - in: query
        name: document
        schema:
          type: integer
          maximum: 1073741824
          minimum: 1
      - in: query
        name: feature
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A case or mood, such as `dat` or `inf`; `-` for none.
      - in: query
        name: feature2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: filler
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: filler2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: first
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: 'One side of a comparison: a corpus, or `corpus/author`.'
      - in: query
        name: frame
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A whole structure, such as `Obj[dat],Sb[nom]`. Without `structure`,
          its form says which it is.
      - in: query
        name: frequent
        schema:
          type: integer
          maximum: 1073741824
          minimum: 1
        description: The uses from which a verb counts as frequent.
      - in: query
        name: label
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: label2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: lemma
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: An entry, in any spelling.
      - in: query
        name: markers
        schema:
          type: boolean
        description: Write prepositions and conjunctions into structures.
      - in: query
        name: morphology
        schema:
          type: boolean
      - in: path
        name: name
        schema:
          type: string
        required: true
      - in: query
        name: order
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A word-order pattern, such as `Sb+Obj+V`.
      - in: query
        name: page
        schema:
          type: integer
          maximum: 1073741824
          minimum: 1
      - in: query
        name: prague
        schema:
          type: boolean
        description: Write UD and PROIEL labels as the nearest Prague labels.
      - in: query
        name: preposition
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A preposition or conjunction; `-` for none.
      - in: query
        name: preposition2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: Part of a lemma. Case, u/v, i/j, macrons and homograph numbers
          make no difference.
      - in: query
        name: second
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: shared
        schema:
          type: boolean
        description: Include arguments that coordinated verbs share.
      - in: query
        name: slot
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: The slot whose fillers are listed in full.
      - in: query
        name: sort
        schema:
          enum:
          - lemma
          - frames
          type: string
          x-spec-enum-id: b7228ce100327097
          minLength: 1
        description: |-
          * `lemma` - lemma
          * `frames` - frames
      - in: query
        name: structure
        schema:
          enum:
          - scf1
          - scc1
          - scf2
          - scc2
          - scc3
          type: string
          x-spec-enum-id: fb38696a914aa9b5
          minLength: 1
        description: |-
          * `scf1` - scf1
          * `scc1` - scc1
          * `scf2` - scf2
          * `scc2` - scc2
          * `scc3` - scc3
      - in: query
        name: together
        schema:
          type: boolean
        description: In a list, the two arguments must stand in one use. In a concordance
          they always do.
      - in: query
        name: voice
        schema:
          enum:
          - A
          - P
          - '?'
          type: string
          x-spec-enum-id: 57c0d9276b8cddc7
          minLength: 1
        description: |-
          * `A` - A
          * `P` - P
          * `?` - ?
      - in: query
        name: voices
        schema:
          type: boolean
        description: Count the voices apart.
      - in: query
        name: words
        schema:
          enum:
          - verbs
          - nominals
          - nouns
          - adjectives
          type: string
          x-spec-enum-id: d9340454645dbec6
          minLength: 1
        description: |-
          * `verbs` - verbs
          * `nominals` - nominals
          * `nouns` - nouns
          * `adjectives` - adjectives
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  first:
                    type: string
                  second:
                    type: string
                  prague_labels:
                    type: boolean
                  only_first:
                    type: integer
                  only_second:
                    type: integer
                  paging:
                    type: object
                    properties:
                      total:
                        type: integer
                      page:
                        type: integer
                      pages:
                        type: integer
                    required:
                    - page
                    - pages
                    - total
                  rows:
                    type: array
                    items:
                      type: object
                      properties:
                        lemma:
                          type: string
                        voice:
                          type: string
                        frame:
                          type: string
                        favoured_by:
                          type: integer
                        first:
                          type: object
                          properties:
                            count:
                              type: integer
                            relative:
                              type: number
                              format: double
                            concordance:
                              type: string
                          required:
                          - concordance
                          - count
                          - relative
                        second:
                          type: object
                          properties:
                            count:
                              type: integer
                            relative:
                              type: number
                              format: double
                            concordance:
                              type: string
                          required:
                          - concordance
                          - count
                          - relative
                        g2:
                          type: number
                          format: double
                        p:
                          type: number
                          format: double
                        q:
                          type: number
                          format: double
                        url:
                          type: string
                      required:
                      - favoured_by
                      - first
                      - frame
                      - g2
                      - lemma
                      - p
                      - q
                      - second
                      - url
                      - voice
                required:
                - first
                - only_first
                - only_second
                - paging
                - prague_labels
                - rows
                - second
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: ''
  /api/corpora/{name}/lexicon/concordance/:
    get:
      operationId: corpora_lexicon_concordance_retrieve
      description: The uses asked for, each in its sentence.
      parameters:
      - in: query
        name: artificial
        schema:
          type: boolean
      - in: query
        name: author
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: An author, or the title of a document that names none.
      - in: query
        name: auxiliaries
        schema:
          type: boolean
      - in: query
        name: corpus
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: Count this corpus alone, instead of the one in the path with
          those it borrows from.
      - in: query
        name: document
        schema:
          type: integer
          maximum: 1073741824
          minimum: 1
      - in: query
        name: feature
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A case or mood, such as `dat` or `inf`; `-` for none.
      - in: query
        name: feature2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: filler
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: filler2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: first
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: 'One side of a comparison: a corpus, or `corpus/author`.'
      - in: query
        name: frame
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A whole structure, such as `Obj[dat],Sb[nom]`. Without `structure`,
          its form says which it is.
      - in: query
        name: frequent
        schema:
          type: integer
          maximum: 1073741824
          minimum: 1
        description: The uses from which a verb counts as frequent.
      - in: query
        name: label
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: label2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: lemma
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: An entry, in any spelling.
      - in: query
        name: markers
        schema:
          type: boolean
        description: Write prepositions and conjunctions into structures.
      - in: query
        name: morphology
        schema:
          type: boolean
      - in: path
        name: name
        schema:
          type: string
        required: true
      - in: query
        name: order
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A word-order pattern, such as `Sb+Obj+V`.
      - in: query
        name: page
        schema:
          type: integer
          maximum: 1073741824
          minimum: 1
      - in: query
        name: prague
        schema:
          type: boolean
        description: Write UD and PROIEL labels as the nearest Prague labels.
      - in: query
        name: preposition
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A preposition or conjunction; `-` for none.
      - in: query
        name: preposition2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: Part of a lemma. Case, u/v, i/j, macrons and homograph numbers
          make no difference.
      - in: query
        name: second
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: shared
        schema:
          type: boolean
        description: Include arguments that coordinated verbs share.
      - in: query
        name: slot
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: The slot whose fillers are listed in full.
      - in: query
        name: sort
        schema:
          enum:
          - lemma
          - frames
          type: string
          x-spec-enum-id: b7228ce100327097
          minLength: 1
        description: |-
          * `lemma` - lemma
          * `frames` - frames
      - in: query
        name: structure
        schema:
          enum:
          - scf1
          - scc1
          - scf2
          - scc2
          - scc3
          type: string
          x-spec-enum-id: fb38696a914aa9b5
          minLength: 1
        description: |-
          * `scf1` - scf1
          * `scc1` - scc1
          * `scf2` - scf2
          * `scc2` - scc2
          * `scc3` - scc3
      - in: query
        name: together
        schema:
          type: boolean
        description: In a list, the two arguments must stand in one use. In a concordance
          they always do.
      - in: query
        name: voice
        schema:
          enum:
          - A
          - P
          - '?'
          type: string
          x-spec-enum-id: 57c0d9276b8cddc7
          minLength: 1
        description: |-
          * `A` - A
          * `P` - P
          * `?` - ?
      - in: query
        name: voices
        schema:
          type: boolean
        description: Count the voices apart.
      - in: query
        name: words
        schema:
          enum:
          - verbs
          - nominals
          - nouns
          - adjectives
          type: string
          x-spec-enum-id: d9340454645dbec6
          minLength: 1
        description: |-
          * `verbs` - verbs
          * `nominals` - nominals
          * `nouns` - nouns
          * `adjectives` - adjectives
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  paging:
                    type: object
                    properties:
                      total:
                        type: integer
                      page:
                        type: integer
                      pages:
                        type: integer
                    required:
                    - page
                    - pages
                    - total
                  lines:
                    type: array
                    items:
                      type: object
                      properties:
                        sentence:
                          type: integer
                        token:
                          type: integer
                        corpus:
                          type: string
                        document:
                          type: string
                        number:
                          type: string
                        citation:
                          type: string
                        url:
                          type: string
                        lemma:
                          type: string
                        voice:
                          type: string
                        segments:
                          type: array
                          items:
                            type: object
                            properties:
                              text:
                                type: string
                              role:
                                type: string
                            required:
                            - role
                            - text
                        frame:
                          type: string
                      required:
                      - citation
                      - corpus
                      - document
                      - frame
                      - lemma
                      - number
                      - segments
                      - sentence
                      - token
                      - url
                      - voice
                required:
                - lines
                - paging
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: ''
  /api/corpora/{name}/lexicon/entry/:
    get:
      operationId: corpora_lexicon_entry_retrieve
      description: An entry's structures, word orders, fillers and senses.
      parameters:
      - in: query
        name: artificial
        schema:
          type: boolean
      - in: query
        name: author
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: An author, or the title of a document that names none.
      - in: query
        name: auxiliaries
        schema:
          type: boolean
      - in: query
        name: corpus
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: Count this corpus alone, instead of the one in the path with
          those it borrows from.
      - in: query
        name: document
        schema:
          type: integer
          maximum: 1073741824
          minimum: 1
      - in: query
        name: feature
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A case or mood, such as `dat` or `inf`; `-` for none.
      - in: query
        name: feature2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: filler
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: filler2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: first
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: 'One side of a comparison: a corpus, or `corpus/author`.'
      - in: query
        name: frame
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A whole structure, such as `Obj[dat],Sb[nom]`. Without `structure`,
          its form says which it is.
      - in: query
        name: frequent
        schema:
          type: integer
          maximum: 1073741824
          minimum: 1
        description: The uses from which a verb counts as frequent.
      - in: query
        name: label
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: label2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: lemma
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: An entry, in any spelling.
      - in: query
        name: markers
        schema:
          type: boolean
        description: Write prepositions and conjunctions into structures.
      - in: query
        name: morphology
        schema:
          type: boolean
      - in: path
        name: name
        schema:
          type: string
        required: true
      - in: query
        name: order
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A word-order pattern, such as `Sb+Obj+V`.
      - in: query
        name: page
        schema:
          type: integer
          maximum: 1073741824
          minimum: 1
      - in: query
        name: prague
        schema:
          type: boolean
        description: Write UD and PROIEL labels as the nearest Prague labels.
      - in: query
        name: preposition
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A preposition or conjunction; `-` for none.
      - in: query
        name: preposition2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: Part of a lemma. Case, u/v, i/j, macrons and homograph numbers
          make no difference.
      - in: query
        name: second
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: shared
        schema:
          type: boolean
        description: Include arguments that coordinated verbs share.
      - in: query
        name: slot
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: The slot whose fillers are listed in full.
      - in: query
        name: sort
        schema:
          enum:
          - lemma
          - frames
          type: string
          x-spec-enum-id: b7228ce100327097
          minLength: 1
        description: |-
          * `lemma` - lemma
          * `frames` - frames
      - in: query
        name: structure
        schema:
          enum:
          - scf1
          - scc1
          - scf2
          - scc2
          - scc3
          type: string
          x-spec-enum-id: fb38696a914aa9b5
          minLength: 1
        description: |-
          * `scf1` - scf1
          * `scc1` - scc1
          * `scf2` - scf2
          * `scc2` - scc2
          * `scc3` - scc3
      - in: query
        name: together
        schema:
          type: boolean
        description: In a list, the two arguments must stand in one use. In a concordance
          they always do.
      - in: query
        name: voice
        schema:
          enum:
          - A
          - P
          - '?'
          type: string
          x-spec-enum-id: 57c0d9276b8cddc7
          minLength: 1
        description: |-
          * `A` - A
          * `P` - P
          * `?` - ?
      - in: query
        name: voices
        schema:
          type: boolean
        description: Count the voices apart.
      - in: query
        name: words
        schema:
          enum:
          - verbs
          - nominals
          - nouns
          - adjectives
          type: string
          x-spec-enum-id: d9340454645dbec6
          minLength: 1
        description: |-
          * `verbs` - verbs
          * `nominals` - nominals
          * `nouns` - nouns
          * `adjectives` - adjectives
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  lemma:
                    type: string
                  corpora:
                    type: array
                    items:
                      type: string
                  count:
                    type: integer
                  concordance:
                    type: string
                  spellings:
                    type: array
                    items:
                      type: object
                      properties:
                        lemma:
                          type: string
                        count:
                          type: integer
                      required:
                      - count
                      - lemma
                  absolute:
                    type: object
                    properties:
                      voice:
                        type: string
                      frame:
                        type: string
                      count:
                        type: integer
                      relative:
                        type: number
                        format: double
                      concordance:
                        type: string
                    required:
                    - concordance
                    - count
                    - frame
                    - relative
                    - voice
                  voices:
                    type: array
                    items:
                      type: object
                      properties:
                        voice:
                          type: string
                        frame:
                          type: string
                        count:
                          type: integer
                        relative:
                          type: number
                          format: double
                        concordance:
                          type: string
                      required:
                      - concordance
                      - count
                      - frame
                      - relative
                      - voice
                  paging:
                    type: object
                    properties:
                      total:
                        type: integer
                      page:
                        type: integer
                      pages:
                        type: integer
                    required:
                    - page
                    - pages
                    - total
                  frames:
                    type: array
                    items:
                      type: object
                      properties:
                        voice:
                          type: string
                        frame:
                          type: string
                        count:
                          type: integer
                        relative:
                          type: number
                          format: double
                        concordance:
                          type: string
                        senses:
                          type: array
                          items:
                            type: string
                      required:
                      - concordance
                      - count
                      - frame
                      - relative
                      - senses
                      - voice
                  orders:
                    type: array
                    items:
                      type: object
                      properties:
                        voice:
                          type: string
                        frame:
                          type: string
                        count:
                          type: integer
                        relative:
                          type: number
                          format: double
                        concordance:
                          type: string
                      required:
                      - concordance
                      - count
                      - frame
                      - relative
                      - voice
                  slots:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                        count:
                          type: integer
                        concordance:
                          type: string
                        url:
                          type: string
                        fillers:
                          type: object
                          properties:
                            types:
                              type: integer
                            by_count:
                              type: array
                              items:
                                type: object
                                properties:
                                  preposition:
                                    type: string
                                  filler:
                                    type: string
                                  count:
                                    type: integer
                                  association:
                                    type: number
                                    format: double
                                  concordance:
                                    type: string
                                required:
                                - association
                                - concordance
                                - count
                                - filler
                                - preposition
                            by_association:
                              type: array
                              items:
                                type: object
                                properties:
                                  preposition:
                                    type: string
                                  filler:
                                    type: string
                                  count:
                                    type: integer
                                  association:
                                    type: number
                                    format: double
                                  concordance:
                                    type: string
                                required:
                                - association
                                - concordance
                                - count
                                - filler
                                - preposition
                          required:
                          - by_association
                          - by_count
                          - types
                          nullable: true
                        prepositions:
                          type: object
                          properties:
                            types:
                              type: integer
                            by_count:
                              type: array
                              items:
                                type: object
                                properties:
                                  preposition:
                                    type: string
                                  filler:
                                    type: string
                                  count:
                                    type: integer
                                  association:
                                    type: number
                                    format: double
                                  concordance:
                                    type: string
                                required:
                                - association
                                - concordance
                                - count
                                - filler
                                - preposition
                            by_association:
                              type: array
                              items:
                                type: object
                                properties:
                                  preposition:
                                    type: string
                                  filler:
                                    type: string
                                  count:
                                    type: integer
                                  association:
                                    type: number
                                    format: double
                                  concordance:
                                    type: string
                                required:
                                - association
                                - concordance
                                - count
                                - filler
                                - preposition
                          required:
                          - by_association
                          - by_count
                          - types
                          nullable: true
                      required:
                      - concordance
                      - count
                      - fillers
                      - name
                      - prepositions
                      - url
                  senses:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: integer
                        corpus:
                          type: string
                        version:
                          type: integer
                        gloss:
                          type: string
                        note:
                          type: string
                        frames:
                          type: array
                          items:
                            type: object
                            properties:
                              voice:
                                type: string
                              frame:
                                type: string
                              count:
                                type: integer
                              relative:
                                type: number
                                format: double
                              concordance:
                                type: string
                            required:
                            - concordance
                            - count
                            - frame
                            - relative
                            - voice
                      required:
                      - corpus
                      - frames
                      - gloss
                      - id
                      - note
                      - version
                required:
                - absolute
                - concordance
                - corpora
                - count
                - frames
                - lemma
                - orders
                - paging
                - senses
                - slots
                - spellings
                - voices
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: ''
  /api/corpora/{name}/lexicon/export/json/:
    get:
      operationId: corpora_lexicon_export_json_retrieve
      description: Every entry with its structures, fillers and senses.
      parameters:
      - in: query
        name: artificial
        schema:
          type: boolean
      - in: query
        name: author
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: An author, or the title of a document that names none.
      - in: query
        name: auxiliaries
        schema:
          type: boolean
      - in: query
        name: corpus
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: Count this corpus alone, instead of the one in the path with
          those it borrows from.
      - in: query
        name: document
        schema:
          type: integer
          maximum: 1073741824
          minimum: 1
      - in: query
        name: feature
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A case or mood, such as `dat` or `inf`; `-` for none.
      - in: query
        name: feature2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: filler
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: filler2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: first
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: 'One side of a comparison: a corpus, or `corpus/author`.'
      - in: query
        name: frame
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A whole structure, such as `Obj[dat],Sb[nom]`. Without `structure`,
          its form says which it is.
      - in: query
        name: frequent
        schema:
          type: integer
          maximum: 1073741824
          minimum: 1
        description: The uses from which a verb counts as frequent.
      - in: query
        name: label
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: label2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: lemma
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: An entry, in any spelling.
      - in: query
        name: markers
        schema:
          type: boolean
        description: Write prepositions and conjunctions into structures.
      - in: query
        name: morphology
        schema:
          type: boolean
      - in: path
        name: name
        schema:
          type: string
        required: true
      - in: query
        name: order
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A word-order pattern, such as `Sb+Obj+V`.
      - in: query
        name: page
        schema:
          type: integer
          maximum: 1073741824
          minimum: 1
      - in: query
        name: prague
        schema:
          type: boolean
        description: Write UD and PROIEL labels as the nearest Prague labels.
      - in: query
        name: preposition
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A preposition or conjunction; `-` for none.
      - in: query
        name: preposition2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: Part of a lemma. Case, u/v, i/j, macrons and homograph numbers
          make no difference.
      - in: query
        name: second
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: shared
        schema:
          type: boolean
        description: Include arguments that coordinated verbs share.
      - in: query
        name: slot
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: The slot whose fillers are listed in full.
      - in: query
        name: sort
        schema:
          enum:
          - lemma
          - frames
          type: string
          x-spec-enum-id: b7228ce100327097
          minLength: 1
        description: |-
          * `lemma` - lemma
          * `frames` - frames
      - in: query
        name: structure
        schema:
          enum:
          - scf1
          - scc1
          - scf2
          - scc2
          - scc3
          type: string
          x-spec-enum-id: fb38696a914aa9b5
          minLength: 1
        description: |-
          * `scf1` - scf1
          * `scc1` - scc1
          * `scf2` - scf2
          * `scc2` - scc2
          * `scc3` - scc3
      - in: query
        name: together
        schema:
          type: boolean
        description: In a list, the two arguments must stand in one use. In a concordance
          they always do.
      - in: query
        name: voice
        schema:
          enum:
          - A
          - P
          - '?'
          type: string
          x-spec-enum-id: 57c0d9276b8cddc7
          minLength: 1
        description: |-
          * `A` - A
          * `P` - P
          * `?` - ?
      - in: query
        name: voices
        schema:
          type: boolean
        description: Count the voices apart.
      - in: query
        name: words
        schema:
          enum:
          - verbs
          - nominals
          - nouns
          - adjectives
          type: string
          x-spec-enum-id: d9340454645dbec6
          minLength: 1
        description: |-
          * `verbs` - verbs
          * `nominals` - nominals
          * `nouns` - nouns
          * `adjectives` - adjectives
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
          description: ''
  /api/corpora/{name}/lexicon/export/tsv/:
    get:
      operationId: corpora_lexicon_export_tsv_retrieve
      description: Every entry's structures with their counts.
      parameters:
      - in: query
        name: artificial
        schema:
          type: boolean
      - in: query
        name: author
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: An author, or the title of a document that names none.
      - in: query
        name: auxiliaries
        schema:
          type: boolean
      - in: query
        name: corpus
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: Count this corpus alone, instead of the one in the path with
          those it borrows from.
      - in: query
        name: document
        schema:
          type: integer
          maximum: 1073741824
          minimum: 1
      - in: query
        name: feature
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A case or mood, such as `dat` or `inf`; `-` for none.
      - in: query
        name: feature2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: filler
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: filler2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: first
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: 'One side of a comparison: a corpus, or `corpus/author`.'
      - in: query
        name: frame
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A whole structure, such as `Obj[dat],Sb[nom]`. Without `structure`,
          its form says which it is.
      - in: query
        name: frequent
        schema:
          type: integer
          maximum: 1073741824
          minimum: 1
        description: The uses from which a verb counts as frequent.
      - in: query
        name: label
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: label2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: lemma
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: An entry, in any spelling.
      - in: query
        name: markers
        schema:
          type: boolean
        description: Write prepositions and conjunctions into structures.
      - in: query
        name: morphology
        schema:
          type: boolean
      - in: path
        name: name
        schema:
          type: string
        required: true
      - in: query
        name: order
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A word-order pattern, such as `Sb+Obj+V`.
      - in: query
        name: page
        schema:
          type: integer
          maximum: 1073741824
          minimum: 1
      - in: query
        name: prague
        schema:
          type: boolean
        description: Write UD and PROIEL labels as the nearest Prague labels.
      - in: query
        name: preposition
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A preposition or conjunction; `-` for none.
      - in: query
        name: preposition2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: Part of a lemma. Case, u/v, i/j, macrons and homograph numbers
          make no difference.
      - in: query
        name: second
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: shared
        schema:
          type: boolean
        description: Include arguments that coordinated verbs share.
      - in: query
        name: slot
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: The slot whose fillers are listed in full.
      - in: query
        name: sort
        schema:
          enum:
          - lemma
          - frames
          type: string
          x-spec-enum-id: b7228ce100327097
          minLength: 1
        description: |-
          * `lemma` - lemma
          * `frames` - frames
      - in: query
        name: structure
        schema:
          enum:
          - scf1
          - scc1
          - scf2
          - scc2
          - scc3
          type: string
          x-spec-enum-id: fb38696a914aa9b5
          minLength: 1
        description: |-
          * `scf1` - scf1
          * `scc1` - scc1
          * `scf2` - scf2
          * `scc2` - scc2
          * `scc3` - scc3
      - in: query
        name: together
        schema:
          type: boolean
        description: In a list, the two arguments must stand in one use. In a concordance
          they always do.
      - in: query
        name: voice
        schema:
          enum:
          - A
          - P
          - '?'
          type: string
          x-spec-enum-id: 57c0d9276b8cddc7
          minLength: 1
        description: |-
          * `A` - A
          * `P` - P
          * `?` - ?
      - in: query
        name: voices
        schema:
          type: boolean
        description: Count the voices apart.
      - in: query
        name: words
        schema:
          enum:
          - verbs
          - nominals
          - nouns
          - adjectives
          type: string
          x-spec-enum-id: d9340454645dbec6
          minLength: 1
        description: |-
          * `verbs` - verbs
          * `nominals` - nominals
          * `nouns` - nouns
          * `adjectives` - adjectives
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            text/tab-separated-values:
              schema:
                type: string
          description: ''
  /api/corpora/{name}/lexicon/filings/:
    post:
      operationId: corpora_lexicon_filings_create
      description: Merge or split entries, by filing lemmas under a headword.
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - corpora
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FilingRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/FilingRequest'
        required: true
      security:
      - cookieAuth: []
      - tokenAuth: []
      responses:
        '204':
          description: No response body
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: ''
  /api/corpora/{name}/lexicon/senses/:
    post:
      operationId: corpora_lexicon_senses_create
      description: Add a sense or, with `id` and `version`, change one. Gives its
        `id` and `version`.
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - corpora
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SenseRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/SenseRequest'
        required: true
      security:
      - cookieAuth: []
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties:
                  type: integer
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: ''
  /api/corpora/{name}/lexicon/senses/{id}/:
    delete:
      operationId: corpora_lexicon_senses_destroy
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      responses:
        '204':
          description: No response body
  /api/corpora/{name}/lexicon/statistics/:
    get:
      operationId: corpora_lexicon_statistics_retrieve
      description: Frequencies, types and correlations of one corpus, and the sizes
        of its documents.
      parameters:
      - in: query
        name: artificial
        schema:
          type: boolean
      - in: query
        name: author
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: An author, or the title of a document that names none.
      - in: query
        name: auxiliaries
        schema:
          type: boolean
      - in: query
        name: corpus
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: Count this corpus alone, instead of the one in the path with
          those it borrows from.
      - in: query
        name: document
        schema:
          type: integer
          maximum: 1073741824
          minimum: 1
      - in: query
        name: feature
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A case or mood, such as `dat` or `inf`; `-` for none.
      - in: query
        name: feature2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: filler
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: filler2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: first
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: 'One side of a comparison: a corpus, or `corpus/author`.'
      - in: query
        name: frame
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A whole structure, such as `Obj[dat],Sb[nom]`. Without `structure`,
          its form says which it is.
      - in: query
        name: frequent
        schema:
          type: integer
          maximum: 1073741824
          minimum: 1
        description: The uses from which a verb counts as frequent.
      - in: query
        name: label
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: label2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: lemma
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: An entry, in any spelling.
      - in: query
        name: markers
        schema:
          type: boolean
        description: Write prepositions and conjunctions into structures.
      - in: query
        name: morphology
        schema:
          type: boolean
      - in: path
        name: name
        schema:
          type: string
        required: true
      - in: query
        name: order
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A word-order pattern, such as `Sb+Obj+V`.
      - in: query
        name: page
        schema:
          type: integer
          maximum: 1073741824
          minimum: 1
      - in: query
        name: prague
        schema:
          type: boolean
        description: Write UD and PROIEL labels as the nearest Prague labels.
      - in: query
        name: preposition
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: A preposition or conjunction; `-` for none.
      - in: query
        name: preposition2
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: search
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: Part of a lemma. Case, u/v, i/j, macrons and homograph numbers
          make no difference.
      - in: query
        name: second
        schema:
          type: string
          minLength: 1
          maxLength: 3000
      - in: query
        name: shared
        schema:
          type: boolean
        description: Include arguments that coordinated verbs share.
      - in: query
        name: slot
        schema:
          type: string
          minLength: 1
          maxLength: 3000
        description: The slot whose fillers are listed in full.
      - in: query
        name: sort
        schema:
          enum:
          - lemma
          - frames
          type: string
          x-spec-enum-id: b7228ce100327097
          minLength: 1
        description: |-
          * `lemma` - lemma
          * `frames` - frames
      - in: query
        name: structure
        schema:
          enum:
          - scf1
          - scc1
          - scf2
          - scc2
          - scc3
          type: string
          x-spec-enum-id: fb38696a914aa9b5
          minLength: 1
        description: |-
          * `scf1` - scf1
          * `scc1` - scc1
          * `scf2` - scf2
          * `scc2` - scc2
          * `scc3` - scc3
      - in: query
        name: together
        schema:
          type: boolean
        description: In a list, the two arguments must stand in one use. In a concordance
          they always do.
      - in: query
        name: voice
        schema:
          enum:
          - A
          - P
          - '?'
          type: string
          x-spec-enum-id: 57c0d9276b8cddc7
          minLength: 1
        description: |-
          * `A` - A
          * `P` - P
          * `?` - ?
      - in: query
        name: voices
        schema:
          type: boolean
        description: Count the voices apart.
      - in: query
        name: words
        schema:
          enum:
          - verbs
          - nominals
          - nouns
          - adjectives
          type: string
          x-spec-enum-id: d9340454645dbec6
          minLength: 1
        description: |-
          * `verbs` - verbs
          * `nominals` - nominals
          * `nouns` - nouns
          * `adjectives` - adjectives
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  corpora:
                    type: array
                    items:
                      type: string
                  tokens:
                    type: integer
                  absolute:
                    type: integer
                  absolute_share:
                    type: number
                    format: double
                  all_lemmas:
                    type: integer
                  lemmas:
                    type: integer
                  mean:
                    type: number
                    format: double
                  median:
                    type: number
                    format: double
                  deviation:
                    type: number
                    format: double
                  hapaxes:
                    type: integer
                  frequencies:
                    type: array
                    items:
                      type: object
                      properties:
                        lemma:
                          type: string
                        count:
                          type: integer
                      required:
                      - count
                      - lemma
                  structures:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                        types:
                          type: integer
                        correlation:
                          type: object
                          properties:
                            verbs:
                              type: integer
                            rho:
                              type: number
                              format: double
                            s:
                              type: number
                              format: double
                            p:
                              type: number
                              format: double
                          required:
                          - p
                          - rho
                          - s
                          - verbs
                          nullable: true
                        frequent_correlation:
                          type: object
                          properties:
                            verbs:
                              type: integer
                            rho:
                              type: number
                              format: double
                            s:
                              type: number
                              format: double
                            p:
                              type: number
                              format: double
                          required:
                          - p
                          - rho
                          - s
                          - verbs
                          nullable: true
                        points:
                          type: array
                          items:
                            type: array
                            items:
                              type: integer
                      required:
                      - correlation
                      - frequent_correlation
                      - name
                      - points
                      - types
                  size:
                    type: object
                    properties:
                      title:
                        type: string
                      author:
                        type: string
                      sentences:
                        type: integer
                      tokens:
                        type: integer
                      non_projective:
                        type: integer
                      rate:
                        type: number
                        format: double
                    required:
                    - author
                    - non_projective
                    - rate
                    - sentences
                    - title
                    - tokens
                  paging:
                    type: object
                    properties:
                      total:
                        type: integer
                      page:
                        type: integer
                      pages:
                        type: integer
                    required:
                    - page
                    - pages
                    - total
                  documents:
                    type: array
                    items:
                      type: object
                      properties:
                        title:
                          type: string
                        author:
                          type: string
                        sentences:
                          type: integer
                        tokens:
                          type: integer
                        non_projective:
                          type: integer
                        rate:
                          type: number
                          format: double
                      required:
                      - author
                      - non_projective
                      - rate
                      - sentences
                      - title
                      - tokens
                required:
                - absolute
                - absolute_share
                - all_lemmas
                - corpora
                - deviation
                - documents
                - frequencies
                - hapaxes
                - lemmas
                - mean
                - median
                - paging
                - size
                - structures
                - tokens
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: ''
  /api/corpora/{name}/lexicon/suspects/:
    get:
      operationId: corpora_lexicon_suspects_retrieve
      description: The most suspicious frames at the last check. POST starts a new
        check, and gives its `job`.
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      - in: query
        name: page
        schema:
          type: integer
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  checked_at:
                    type: string
                    format: date-time
                    nullable: true
                  flagged:
                    type: integer
                  settled:
                    type: integer
                  paging:
                    type: object
                    properties:
                      total:
                        type: integer
                      page:
                        type: integer
                      pages:
                        type: integer
                    required:
                    - page
                    - pages
                    - total
                  suspects:
                    type: array
                    items:
                      type: object
                      properties:
                        sentence:
                          type: integer
                        token:
                          type: integer
                        corpus:
                          type: string
                        document:
                          type: string
                        number:
                          type: string
                        citation:
                          type: string
                        url:
                          type: string
                        lemma:
                          type: string
                        voice:
                          type: string
                        segments:
                          type: array
                          items:
                            type: object
                            properties:
                              text:
                                type: string
                              role:
                                type: string
                            required:
                            - role
                            - text
                        rank:
                          type: integer
                        status:
                          type: string
                        frame:
                          type: string
                        flag:
                          type: object
                          properties:
                            kind:
                              type: string
                            reason:
                              type: string
                            nearest:
                              type: string
                            nearest_count:
                              type: integer
                            odds:
                              type: number
                              format: double
                            edit:
                              type: object
                              properties:
                                description:
                                  type: string
                                steps:
                                  type: array
                                  items:
                                    type: object
                                    additionalProperties: {}
                              required:
                              - description
                              - steps
                              nullable: true
                          required:
                          - edit
                          - kind
                          - nearest
                          - nearest_count
                          - odds
                          - reason
                      required:
                      - citation
                      - corpus
                      - document
                      - flag
                      - frame
                      - lemma
                      - number
                      - rank
                      - segments
                      - sentence
                      - status
                      - token
                      - url
                      - voice
                required:
                - checked_at
                - flagged
                - paging
                - settled
                - suspects
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: ''
    post:
      operationId: corpora_lexicon_suspects_create
      description: The most suspicious frames at the last check. POST starts a new
        check, and gives its `job`.
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      responses:
        '202':
          content:
            application/json:
              schema:
                type: object
                additionalProperties:
                  type: integer
          description: ''
  /api/corpora/{name}/members/:
    get:
      operationId: corpora_members_list
      description: The corpus's members. Post to add a person, change their role or
        remove them.
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Member'
          description: ''
    post:
      operationId: corpora_members_create
      description: The corpus's members. Post to add a person, change their role or
        remove them.
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - corpora
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/MemberRequest'
        required: true
      security:
      - cookieAuth: []
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Member'
          description: ''
  /api/corpora/{name}/nulls/accept-all/:
    post:
      operationId: corpora_nulls_accept_all_create
      description: Start a job that accepts every open suggestion of this confidence,
        as one changeset.
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - corpora
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SelectionRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/SelectionRequest'
        required: true
      security:
      - cookieAuth: []
      - tokenAuth: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Accepting'
          description: ''
  /api/corpora/{name}/nulls/acceptance/:
    get:
      operationId: corpora_nulls_acceptance_list
      description: What became of the suggestions, day by day.
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Acceptance'
          description: ''
  /api/corpora/{name}/nulls/download/:
    get:
      operationId: corpora_nulls_download_retrieve
      description: The frequency list, or every decision with its antecedent and the
        suggestion that it answered.
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      - in: query
        name: table
        schema:
          enum:
          - frequencies
          - decisions
          type: string
          x-spec-enum-id: 662b355a837cecf8
          default: decisions
          minLength: 1
        description: |-
          * `frequencies` - frequencies
          * `decisions` - decisions
      - in: query
        name: type
        schema:
          enum:
          - tsv
          - csv
          type: string
          x-spec-enum-id: 0ab557e79fed3355
          default: tsv
          minLength: 1
        description: |-
          * `tsv` - tsv
          * `csv` - csv
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            text/*:
              schema:
                type: string
          description: ''
  /api/corpora/{name}/parser/models/:
    get:
      operationId: corpora_parser_models_list
      description: A corpus's models. Posting starts to train one.
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/ParserModel'
          description: ''
    post:
      operationId: corpora_parser_models_create
      description: A corpus's models. Posting starts to train one.
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - corpora
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TrainingRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/TrainingRequest'
      security:
      - cookieAuth: []
      - tokenAuth: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ParserModel'
          description: ''
  /api/corpora/{name}/parser/models/{id}/:
    get:
      operationId: corpora_parser_models_retrieve
      description: A model's data and scores, and its learning curve so far.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ParserModel'
          description: ''
  /api/corpora/{name}/parser/parse/:
    post:
      operationId: corpora_parser_parse_create
      description: Start to parse the sentences that nobody has touched.
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - corpora
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ParsingRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ParsingRequest'
      security:
      - cookieAuth: []
      - tokenAuth: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
  /api/corpora/{name}/progress/:
    get:
      operationId: corpora_progress_retrieve
      description: 'The dashboard''s figures: by status, person and day, and how often
        proposals were corrected.'
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
          description: ''
  /api/corpora/{name}/rewrites/:
    post:
      operationId: corpora_rewrites_create
      description: Preview a change to all matches. Nothing is changed yet.
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - corpora
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RewriteOrderRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/RewriteOrderRequest'
        required: true
      security:
      - cookieAuth: []
      - tokenAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rewrite'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: ''
  /api/corpora/{name}/scheme/:
    get:
      operationId: corpora_scheme_retrieve
      description: 'The corpus''s annotation scheme: labels, morphology and rules.'
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
          description: ''
  /api/corpora/{name}/search/:
    get:
      operationId: corpora_search_retrieve
      description: The next sentences that match, in the corpus's order.
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 4611686018427387904
          minimum: -1
          format: int64
          default: -1
        description: The last page's `next`.
      - in: query
        name: by
        schema:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 2
        description: Keys to group by, such as `V.lemma`.
      - in: path
        name: name
        schema:
          type: string
        required: true
      - in: query
        name: only
        schema:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 2
        description: Keep the matches for which those keys have these values.
      - in: query
        name: q
        schema:
          type: string
          minLength: 1
        description: A pattern, a word or a phrase.
        required: true
      - in: query
        name: size
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 50
        description: In sentences.
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SearchPage'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: ''
  /api/corpora/{name}/search/count/:
    get:
      operationId: corpora_search_count_retrieve
      description: How many matches there are, in all and by group.
      parameters:
      - in: query
        name: by
        schema:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 2
        description: Keys to group by, such as `V.lemma`.
      - in: path
        name: name
        schema:
          type: string
        required: true
      - in: query
        name: only
        schema:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 2
        description: Keep the matches for which those keys have these values.
      - in: query
        name: q
        schema:
          type: string
          minLength: 1
        description: A pattern, a word or a phrase.
        required: true
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SearchCount'
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: ''
  /api/corpora/{name}/sentences/:
    get:
      operationId: corpora_sentences_list
      description: The corpus's sentences in order, a page at a time.
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 9007199254740992
          minimum: 0
          format: int64
        description: The id of the last sentence of the page before.
      - in: query
        name: document
        schema:
          type: integer
          maximum: 1073741824
          minimum: 0
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 100
      - in: path
        name: name
        schema:
          type: string
        required: true
      - in: query
        name: status
        schema:
          enum:
          - unannotated
          - pre-parsed
          - in-progress
          - corrected
          - reviewed
          type: string
          x-spec-enum-id: d1133032fdef299f
          minLength: 1
        description: |-
          * `unannotated` - unannotated
          * `pre-parsed` - pre-parsed
          * `in-progress` - in-progress
          * `corrected` - corrected
          * `reviewed` - reviewed
      tags:
      - corpora
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/SentenceRow'
          description: ''
  /api/documents/{id}/:
    get:
      operationId: documents_retrieve
      description: A document's title, author, work and citation, which its corpus's
        managers can change.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - documents
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Document'
          description: ''
    patch:
      operationId: documents_partial_update
      description: A document's title, author, work and citation, which its corpus's
        managers can change.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - documents
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedDocumentRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedDocumentRequest'
      security:
      - cookieAuth: []
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Document'
          description: ''
  /api/imports/{id}/:
    delete:
      operationId: imports_destroy
      description: Withdraw an import, with all the work done on its sentences.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - imports
      security:
      - cookieAuth: []
      - tokenAuth: []
      responses:
        '204':
          description: No response body
  /api/imports/{id}/report/:
    get:
      operationId: imports_report_retrieve
      description: The import's faults, and the findings that are still open.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - imports
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
          description: ''
  /api/jobs/{id}/:
    get:
      operationId: jobs_retrieve
      description: A background job's progress and, once it has ended, its result.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - jobs
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
  /api/jobs/{id}/cancel/:
    post:
      operationId: jobs_cancel_create
      description: Ask a job to stop.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - jobs
      security:
      - cookieAuth: []
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
  /api/queue/:
    get:
      operationId: queue_list
      description: What you have to annotate, review and adjudicate.
      tags:
      - queue
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Task'
          description: ''
  /api/rewrites/{id}/:
    get:
      operationId: rewrites_retrieve
      description: A previewed rewrite. POST applies it, and skips the sentences that
        have changed since the preview.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - rewrites
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rewrite'
          description: ''
    post:
      operationId: rewrites_create
      description: A previewed rewrite. POST applies it, and skips the sentences that
        have changed since the preview.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - rewrites
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RewriteChoiceRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/RewriteChoiceRequest'
      security:
      - cookieAuth: []
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rewrite'
          description: ''
  /api/sentences/{id}/:
    get:
      operationId: sentences_retrieve
      description: A sentence's tree, its context, and what the editor shows beside
        it.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: queue
        schema:
          type: string
        description: The work queue that gives `next_in_queue`.
      tags:
      - sentences
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sentence'
          description: ''
  /api/sentences/{id}/adjudication/:
    get:
      operationId: sentences_adjudication_retrieve
      description: A sentence's two blind versions, once both are finished. Post to
        adjudicate; that changeset can be undone.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sentences
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Versions'
          description: ''
    post:
      operationId: sentences_adjudication_create
      description: A sentence's two blind versions, once both are finished. Post to
        adjudicate; that changeset can be undone.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sentences
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VerdictRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/VerdictRequest'
        required: true
      security:
      - cookieAuth: []
      - tokenAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Undo'
          description: ''
  /api/sentences/{id}/antecedents/:
    get:
      operationId: sentences_antecedents_list
      description: Ranked antecedents for any role of a frame.
      parameters:
      - in: query
        name: frame
        schema:
          type: string
          minLength: 1
          maxLength: 120
          pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
        description: The frame's id.
        required: true
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: role
        schema:
          type: string
          minLength: 1
          maxLength: 120
          pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
        required: true
      tags:
      - sentences
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/AntecedentCandidate'
          description: ''
  /api/sentences/{id}/comparison/:
    get:
      operationId: sentences_comparison_retrieve
      description: Two versions of a sentence, and their differences in words.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: new
        schema:
          type: integer
        required: true
      - in: query
        name: old
        schema:
          type: integer
        required: true
      tags:
      - sentences
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Comparison'
          description: ''
  /api/sentences/{id}/context/:
    get:
      operationId: sentences_context_retrieve
      description: The words of the sentences around this one. Excerpts have none.
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 200
          minimum: 0
          default: 0
      - in: query
        name: before
        schema:
          type: integer
          maximum: 200
          minimum: 0
          default: 20
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sentences
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Context'
          description: ''
  /api/sentences/{id}/frame-proposals/:
    get:
      operationId: sentences_frame_proposals_list
      description: The frames that a word may evoke, the likeliest first.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: text
        schema:
          oneOf:
          - type: string
            default: ''
            maxLength: 120
            pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
          - type: string
            maxLength: 0
        description: Search the frames' names for this instead.
      - in: query
        name: word
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        required: true
      tags:
      - sentences
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/FrameProposal'
          description: ''
  /api/sentences/{id}/frames/:
    get:
      operationId: sentences_frames_retrieve
      description: A sentence's frames. Each core role that is not overt comes with
        its suggestion, counts and decision.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sentences
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SentenceFrames'
          description: ''
  /api/sentences/{id}/matches/:
    get:
      operationId: sentences_matches_retrieve
      description: The words of one sentence that a pattern matches.
      parameters:
      - in: query
        name: by
        schema:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 2
        description: Keys to group by, such as `V.lemma`.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: only
        schema:
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 2
        description: Keep the matches for which those keys have these values.
      - in: query
        name: q
        schema:
          type: string
          minLength: 1
        description: A pattern, a word or a phrase.
        required: true
      tags:
      - sentences
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SearchMarks'
          description: ''
  /api/sentences/{id}/next-suggestion/:
    get:
      operationId: sentences_next_suggestion_retrieve
      description: The next sentence with a suggestion that nobody has decided on.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sentences
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NextSuggestion'
          description: ''
  /api/sentences/{id}/parser/:
    get:
      operationId: sentences_parser_retrieve
      description: Confidence, alternatives and an offer for a sentence as it is now.
        Nothing is changed.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sentences
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Advice'
          description: ''
  /api/sentences/{id}/verbs/:
    get:
      operationId: sentences_verbs_list
      description: Each verb's frame in this sentence, its flag, and all its frames
        in other sentences.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sentences
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  properties:
                    token:
                      type: integer
                    lemma:
                      type: string
                    voice:
                      type: string
                    frame:
                      type: string
                    slots:
                      type: array
                      items:
                        type: object
                        properties:
                          name:
                            type: string
                          members:
                            type: array
                            items:
                              type: object
                              properties:
                                token:
                                  type: integer
                                shared:
                                  type: boolean
                              required:
                              - shared
                              - token
                        required:
                        - members
                        - name
                    confirmed:
                      type: boolean
                    flag:
                      type: object
                      properties:
                        kind:
                          type: string
                        reason:
                          type: string
                        nearest:
                          type: string
                        nearest_count:
                          type: integer
                        odds:
                          type: number
                          format: double
                        edit:
                          type: object
                          properties:
                            description:
                              type: string
                            steps:
                              type: array
                              items:
                                type: object
                                additionalProperties: {}
                          required:
                          - description
                          - steps
                          nullable: true
                      required:
                      - edit
                      - kind
                      - nearest
                      - nearest_count
                      - odds
                      - reason
                      nullable: true
                    uses:
                      type: integer
                    frame_types:
                      type: integer
                    frames:
                      type: array
                      items:
                        type: object
                        properties:
                          frame:
                            type: string
                          count:
                            type: integer
                        required:
                        - count
                        - frame
                    url:
                      type: string
                  required:
                  - confirmed
                  - flag
                  - frame
                  - frame_types
                  - frames
                  - lemma
                  - slots
                  - token
                  - url
                  - uses
                  - voice
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: ''
  /api/sentences/{id}/verbs/{token}/preview/:
    get:
      operationId: sentences_verbs_preview_retrieve
      description: The steps that would give a verb one of its frames in the lexicon,
        and the slots that would stay empty.
      parameters:
      - in: query
        name: frame
        schema:
          type: string
        required: true
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: token
        schema:
          type: integer
        required: true
      tags:
      - sentences
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  version:
                    type: integer
                  edits:
                    type: array
                    items:
                      type: object
                      properties:
                        description:
                          type: string
                        steps:
                          type: array
                          items:
                            type: object
                            additionalProperties: {}
                      required:
                      - description
                      - steps
                  missing:
                    type: array
                    items:
                      type: object
                      properties:
                        label:
                          type: string
                        feature:
                          type: string
                        marker:
                          type: string
                        name:
                          type: string
                      required:
                      - feature
                      - label
                      - marker
                      - name
                required:
                - edits
                - missing
                - version
          description: ''
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: ''
  /api/sentences/{id}/versions/:
    get:
      operationId: sentences_versions_list
      description: Who changed what and when, newest first.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sentences
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Version'
          description: ''
  /api/uploads/:
    post:
      operationId: uploads_create
      description: Upload files, and preview or import them in the background. Follow
        or cancel the answer's `job`.
      tags:
      - uploads
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/NewUploadRequest'
        required: true
      security:
      - cookieAuth: []
      - tokenAuth: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Upload'
          description: ''
  /api/uploads/{id}/:
    get:
      operationId: uploads_retrieve
      description: GET gives the state and report. POST imports after a preview, or
        tries again. DELETE discards the files.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - uploads
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Upload'
          description: ''
    post:
      operationId: uploads_start
      description: GET gives the state and report. POST imports after a preview, or
        tries again. DELETE discards the files.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - uploads
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ImportOptionsRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ImportOptionsRequest'
      security:
      - cookieAuth: []
      - tokenAuth: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Upload'
          description: ''
    delete:
      operationId: uploads_destroy
      description: GET gives the state and report. POST imports after a preview, or
        tries again. DELETE discards the files.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - uploads
      security:
      - cookieAuth: []
      - tokenAuth: []
      responses:
        '204':
          description: No response body
  /api/uploads/{id}/report/:
    get:
      operationId: uploads_report_retrieve
      description: All faults and findings of the latest attempt.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - uploads
      security:
      - cookieAuth: []
      - tokenAuth: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
          description: ''
components:
  schemas:
    Acceptance:
      type: object
      properties:
        day:
          type: string
          format: date
        accepted:
          type: integer
        switched:
          type: integer
          description: Null, but of another type.
        rejected:
          type: integer
        by_hand:
          type: integer
        unseen:
          type: integer
          description: Accepted all at once.
        predictable:
          type: integer
        kept:
          type: integer
          description: Proposed antecedents that stayed.
        changed:
          type: integer
        rate:
          type: number
          format: double
          nullable: true
        link_rate:
          type: number
          format: double
          nullable: true
      required:
      - accepted
      - by_hand
      - changed
      - day
      - kept
      - link_rate
      - predictable
      - rate
      - rejected
      - switched
      - unseen
    Accepting:
      type: object
      properties:
        job:
          type: integer
        changeset:
          type: string
          format: uuid
          description: To undo it by, once the job is done.
      required:
      - changeset
      - job
    AddFrameStepRequest:
      type: object
      description: Give words a frame, perhaps with overt roles.
      properties:
        op:
          type: string
          minLength: 1
        target:
          type: array
          items:
            type: integer
            maximum: 2147483647
            minimum: 0
          maxItems: 2000
          minItems: 1
        name:
          type: string
          minLength: 1
          maxLength: 120
          pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
        unit:
          description: The lexical unit, such as arrive.v.
          oneOf:
          - type: string
            default: ''
            maxLength: 120
            pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
          - type: string
            maxLength: 0
        inventory:
          enum:
          - framenet
          - pml
          type: string
          description: |-
            * `framenet` - framenet
            * `pml` - pml
          x-spec-enum-id: d9423fdb1a165680
          default: framenet
        roles:
          type: object
          additionalProperties:
            type: array
            items:
              type: integer
              maximum: 2147483647
              minimum: 0
            maxItems: 2000
            minItems: 1
          description: Spans by role.
      required:
      - name
      - op
      - target
    Advice:
      type: object
      properties:
        sentence:
          type: integer
        version:
          type: integer
        model:
          type: integer
          nullable: true
        words:
          type: array
          items:
            $ref: '#/components/schemas/WordAdvice'
        offer:
          type: array
          items:
            $ref: '#/components/schemas/Arc'
          description: What re-parsing would change, with people's choices held fixed.
      required:
      - model
      - offer
      - sentence
      - version
      - words
    Agreement:
      type: object
      properties:
        pair:
          type: string
          description: Two names, or “all”.
        measure:
          type: string
        units:
          type: integer
        percent:
          type: number
          format: double
        kappa:
          type: number
          format: double
          nullable: true
        alpha:
          type: number
          format: double
          nullable: true
      required:
      - alpha
      - kappa
      - measure
      - pair
      - percent
      - units
    Analysis:
      type: object
      properties:
        lemma:
          type: string
        upos:
          type: string
        xpos:
          type: string
        feats:
          type: string
        morphology:
          type: string
        count:
          type: integer
      required:
      - count
      - feats
      - lemma
      - morphology
      - upos
      - xpos
    Annotation:
      type: object
      properties:
        id:
          type: integer
        version:
          type: integer
        status:
          enum:
          - unannotated
          - pre-parsed
          - in-progress
          - corrected
          - reviewed
          type: string
          description: |-
            * `unannotated` - unannotated
            * `pre-parsed` - pre-parsed
            * `in-progress` - in-progress
            * `corrected` - corrected
            * `reviewed` - reviewed
          x-spec-enum-id: d1133032fdef299f
        blind:
          type: boolean
          description: This is your own tree in blind annotation.
        role:
          type: string
        metadata:
          type: array
          items:
            type: string
        tokens:
          type: array
          items:
            $ref: '#/components/schemas/Token'
        panels:
          type: object
          additionalProperties: {}
          description: Checks, valency frames and more, by name.
      required:
      - blind
      - id
      - metadata
      - panels
      - role
      - status
      - tokens
      - version
    AntecedentCandidate:
      type: object
      properties:
        span:
          type: array
          items:
            type: integer
        text:
          type: string
          description: Empty if its words have been deleted.
        sentence:
          type: integer
          nullable: true
        number:
          type: string
        score:
          type: number
          format: double
        reason:
          type: string
      required:
      - number
      - reason
      - score
      - sentence
      - span
      - text
    Arc:
      type: object
      properties:
        token:
          type: integer
          maximum: 2147483647
          minimum: 0
        head:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The head's key; 0 is the root.
        deprel:
          type: string
          maxLength: 1000
          pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
        probability:
          type: number
          format: double
          maximum: 1
          minimum: 0
      required:
      - deprel
      - head
      - probability
      - token
    ArcRequest:
      type: object
      properties:
        token:
          type: integer
          maximum: 2147483647
          minimum: 0
        head:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The head's key; 0 is the root.
        deprel:
          type: string
          minLength: 1
          maxLength: 1000
          pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
        probability:
          type: number
          format: double
          maximum: 1
          minimum: 0
      required:
      - deprel
      - head
      - probability
      - token
    Assignee:
      type: object
      properties:
        person:
          type: string
        is_second:
          type: boolean
        total:
          type: integer
        open:
          type: integer
      required:
      - is_second
      - open
      - person
      - total
    Assignment:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        document:
          type: integer
          maximum: 9223372036854775807
          minimum: -9223372036854775808
          format: int64
        title:
          type: string
        note:
          type: string
        assignees:
          type: array
          items:
            $ref: '#/components/schemas/Assignee'
      required:
      - assignees
      - document
      - id
      - title
    AttachStepRequest:
      type: object
      description: Give words new heads, all at once. A change that would close a
        cycle is refused.
      properties:
        op:
          type: string
          minLength: 1
        heads:
          type: object
          additionalProperties:
            type: integer
            maximum: 2147483647
            minimum: 0
          description: From a word's key to its head's key; 0 is the root.
      required:
      - heads
      - op
    ChangeFrameStepRequest:
      type: object
      description: Give a frame another target or another name. Under a new name it
        keeps the roles in `keep` alone.
      properties:
        op:
          type: string
          minLength: 1
        frame:
          type: string
          minLength: 1
          maxLength: 120
          pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
        target:
          type: array
          items:
            type: integer
            maximum: 2147483647
            minimum: 0
          maxItems: 2000
          minItems: 1
        name:
          type: string
          minLength: 1
          maxLength: 120
          pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
        unit:
          oneOf:
          - type: string
            maxLength: 120
            pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
          - type: string
            maxLength: 0
        inventory:
          enum:
          - framenet
          - pml
          type: string
          description: |-
            * `framenet` - framenet
            * `pml` - pml
          x-spec-enum-id: d9423fdb1a165680
        keep:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
            pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
          maxItems: 100
      required:
      - frame
      - op
    ChangesetRequest:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: Made by the client. A change with a known id is not applied
            again.
        author:
          type: string
          minLength: 1
          description: If given, the change is refused under any other login.
        summary:
          type: string
          default: ''
          maxLength: 300
        edits:
          type: array
          items:
            $ref: '#/components/schemas/EditRequest'
          maxItems: 50
          minItems: 1
      required:
      - edits
      - id
    CommentStepRequest:
      type: object
      description: Comment on a word or, without a token, on the sentence.
      properties:
        op:
          type: string
          minLength: 1
        token:
          type: integer
          maximum: 2147483647
          minimum: 0
          nullable: true
        text:
          type: string
          minLength: 1
          maxLength: 4000
      required:
      - op
      - text
    Comparison:
      type: object
      properties:
        old:
          type: array
          items:
            $ref: '#/components/schemas/Token'
        new:
          type: array
          items:
            $ref: '#/components/schemas/Token'
        changes:
          type: array
          items:
            type: string
      required:
      - changes
      - new
      - old
    ConfirmFrameStepRequest:
      type: object
      description: Confirm a verb's frame as it now stands, so that it is not flagged,
        or take that back.
      properties:
        op:
          type: string
          minLength: 1
        token:
          type: integer
          maximum: 2147483647
          minimum: 0
        confirmed:
          type: boolean
          default: true
      required:
      - op
      - token
    Conflict:
      type: object
      properties:
        detail:
          type: string
        editor:
          type: string
        sentence:
          $ref: '#/components/schemas/Sentence'
      required:
      - detail
      - editor
      - sentence
    Context:
      type: object
      properties:
        before:
          type: array
          items:
            $ref: '#/components/schemas/Text'
        after:
          type: array
          items:
            $ref: '#/components/schemas/Text'
      required:
      - after
      - before
    Corpus:
      type: object
      properties:
        name:
          type: string
        description:
          type: string
        scheme:
          type: string
        published:
          type: boolean
        role:
          type: string
        sentences:
          type: object
          additionalProperties:
            type: integer
          description: How many have each status.
      required:
      - description
      - name
      - published
      - role
      - scheme
      - sentences
    DeleteTokenStepRequest:
      type: object
      description: Delete a word or empty node, or dissolve a multiword token into
        its words.
      properties:
        op:
          type: string
          minLength: 1
        token:
          type: integer
          maximum: 2147483647
          minimum: 0
      required:
      - op
      - token
    Disagreement:
      type: object
      properties:
        id:
          type: string
        aspect:
          type: string
        token:
          type: integer
        question:
          type: string
        answers:
          type: array
          items:
            type: string
      required:
      - answers
      - aspect
      - id
      - question
      - token
    DismissStepRequest:
      type: object
      description: Say that a finding is no error, or take that back.
      properties:
        op:
          type: string
          minLength: 1
        check:
          type: string
          minLength: 1
          maxLength: 40
          pattern: ^[-a-zA-Z0-9_]+$
        token:
          type: integer
          maximum: 2147483647
          minimum: 0
        dismissed:
          type: boolean
          default: true
      required:
      - check
      - op
      - token
    Document:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        origin:
          type: integer
          readOnly: true
        format:
          type: string
          readOnly: true
        title:
          type: string
        author:
          type: string
        work:
          type: string
        citation:
          type: string
        running_text:
          type: boolean
          description: In excerpts, no neighbouring sentence is context or antecedent.
      required:
      - format
      - id
      - origin
      - running_text
      - title
    EdgeStepRequest:
      type: object
      description: Add or remove an enhanced or secondary edge.
      properties:
        op:
          type: string
          minLength: 1
        token:
          type: integer
          maximum: 2147483647
          minimum: 0
        head:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: 0 is the root.
        deprel:
          type: string
          minLength: 1
          maxLength: 100
          pattern: ^[\w:.'-]+$
        remove:
          type: boolean
          default: false
      required:
      - deprel
      - head
      - op
      - token
    EditRequest:
      type: object
      properties:
        sentence:
          type: integer
          maximum: 9007199254740992
          minimum: 0
          format: int64
        version:
          type: integer
          maximum: 9007199254740992
          minimum: 0
          format: int64
          description: The version that the steps were made for.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/StepRequest'
          maxItems: 500
      required:
      - sentence
      - steps
      - version
    Error:
      type: object
      properties:
        detail:
          type: string
      required:
      - detail
    ExportPreview:
      type: object
      properties:
        format:
          type: string
        sentences:
          type: integer
        losses:
          type: array
          items:
            type: string
      required:
      - format
      - losses
      - sentences
    FilingRequest:
      type: object
      properties:
        lemmas:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
          maxItems: 100
          minItems: 1
        headword:
          type: string
          minLength: 1
          maxLength: 120
      required:
      - headword
      - lemmas
    Finding:
      type: object
      properties:
        sentence:
          type: integer
        number:
          type: string
        status:
          type: string
        check:
          type: string
        token:
          type: integer
        message:
          type: string
        before:
          type: string
        word:
          type: string
        after:
          type: string
      required:
      - after
      - before
      - check
      - message
      - number
      - sentence
      - status
      - token
      - word
    FindingPage:
      type: object
      properties:
        counts:
          type: object
          additionalProperties:
            type: integer
          description: By check.
        findings:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
      required:
      - counts
      - findings
    FrameProposal:
      type: object
      properties:
        name:
          type: string
        inventory:
          type: string
        unit:
          type: string
        target:
          type: array
          items:
            type: integer
        definition:
          type: string
        reason:
          type: string
        roles:
          type: array
          items:
            type: string
      required:
      - definition
      - inventory
      - name
      - reason
      - roles
      - target
      - unit
    FramesStatusStepRequest:
      type: object
      description: Set the status of the sentence's frames. Finishing them accepts
        what a file had marked.
      properties:
        op:
          type: string
          minLength: 1
        status:
          enum:
          - unannotated
          - pre-parsed
          - in-progress
          - corrected
          - reviewed
          type: string
          description: |-
            * `unannotated` - unannotated
            * `pre-parsed` - pre-parsed
            * `in-progress` - in-progress
            * `corrected` - corrected
            * `reviewed` - reviewed
          x-spec-enum-id: d1133032fdef299f
      required:
      - op
      - status
    Frequency:
      type: object
      properties:
        ini:
          type: integer
        dni:
          type: integer
        cni:
          type: integer
        rejected:
          type: integer
        frame:
          type: string
        role:
          type: string
        total:
          type: integer
      required:
      - cni
      - dni
      - frame
      - ini
      - rejected
      - role
      - total
    Gap:
      type: object
      properties:
        frame:
          type: string
        role:
          type: string
        suggestion:
          allOf:
          - $ref: '#/components/schemas/NullSuggestion'
          nullable: true
        candidates:
          type: array
          items:
            $ref: '#/components/schemas/AntecedentCandidate'
        decision:
          allOf:
          - $ref: '#/components/schemas/NullDecision'
          nullable: true
        proposal:
          allOf:
          - $ref: '#/components/schemas/AntecedentCandidate'
          description: Words that seem to express the role.
        counts:
          type: array
          items:
            $ref: '#/components/schemas/SourceCounts'
      required:
      - candidates
      - counts
      - decision
      - frame
      - role
      - suggestion
    GroupWordsStepRequest:
      type: object
      description: Make a word and the next one multiword token.
      properties:
        op:
          type: string
          minLength: 1
        token:
          type: integer
          maximum: 2147483647
          minimum: 0
        form:
          type: string
          minLength: 1
          maxLength: 1000
          pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
      required:
      - form
      - op
      - token
    Import:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        state:
          enum:
          - staging
          - visible
          - failed
          - withdrawn
          type: string
          description: |-
            * `staging` - Staging
            * `visible` - Visible
            * `failed` - Failed
            * `withdrawn` - Withdrawn
          x-spec-enum-id: 8b852740a4be852c
        created_at:
          type: string
          format: date-time
          readOnly: true
        options: {}
        files:
          type: array
          items:
            type: string
        report: {}
      required:
      - created_at
      - files
      - id
    ImportOptionsRequest:
      type: object
      properties:
        preview:
          type: boolean
          default: false
          description: Only report what would be stored.
        status:
          enum:
          - ''
          - pre-parsed
          - corrected
          type: string
          description: "* `` - \n* `pre-parsed` - pre-parsed\n* `corrected` - corrected"
          x-spec-enum-id: 381ee33a3c4cf64f
        format:
          enum:
          - ''
          - perseus
          - proiel
          - pml
          - salsa
          - framenet
          - csts
          - conllu
          - conllx
          - text
          type: string
          description: "* `` - \n* `perseus` - perseus\n* `proiel` - proiel\n* `pml`
            - pml\n* `salsa` - salsa\n* `framenet` - framenet\n* `csts` - csts\n*
            `conllu` - conllu\n* `conllx` - conllx\n* `text` - text"
          x-spec-enum-id: 4c38dd0610519a60
        encoding:
          type: string
          minLength: 1
          maxLength: 40
        running_text:
          type: boolean
          nullable: true
        skip_invalid:
          type: boolean
        skip_duplicates:
          type: boolean
    InsertNodeStepRequest:
      type: object
      description: Add a missing word, an elliptic word of the basic tree, or an empty
        node of the enhanced graph.
      properties:
        op:
          type: string
          minLength: 1
        after:
          type: integer
          maximum: 2147483647
          minimum: 0
        form:
          type: string
          minLength: 1
          maxLength: 1000
          pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
        kind:
          enum:
          - word
          - elliptic
          - empty
          type: string
          description: |-
            * `word` - word
            * `elliptic` - elliptic
            * `empty` - empty
          x-spec-enum-id: 92f1e0e7ae57f19d
      required:
      - after
      - form
      - kind
      - op
    Job:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        title:
          type: string
        state:
          enum:
          - waiting
          - running
          - done
          - failed
          - cancelled
          type: string
          description: |-
            * `waiting` - Waiting
            * `running` - Running
            * `done` - Done
            * `failed` - Failed
            * `cancelled` - Cancelled
          x-spec-enum-id: cd2f36cd136ae5b1
        share:
          type: number
          format: double
        note:
          type: string
        result: {}
        error:
          type: string
        created_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - id
      - title
    JoinSentencesStepRequest:
      type: object
      description: Join the document's next sentence to this one. The result has the
        lower of their statuses.
      properties:
        op:
          type: string
          minLength: 1
      required:
      - op
    Member:
      type: object
      properties:
        person:
          type: string
        role:
          enum:
          - reader
          - annotator
          - reviewer
          - manager
          - null
          type: string
          x-spec-enum-id: fadaed0bcfbbc1cc
          nullable: true
          description: |-
            Null removes.

            * `reader` - reader
            * `annotator` - annotator
            * `reviewer` - reviewer
            * `manager` - manager
      required:
      - person
      - role
    MemberRequest:
      type: object
      properties:
        person:
          type: string
          minLength: 1
        role:
          enum:
          - reader
          - annotator
          - reviewer
          - manager
          - null
          type: string
          x-spec-enum-id: fadaed0bcfbbc1cc
          nullable: true
          description: |-
            Null removes.

            * `reader` - reader
            * `annotator` - annotator
            * `reviewer` - reviewer
            * `manager` - manager
      required:
      - person
      - role
    MergeWordsStepRequest:
      type: object
      description: Merge a word with the next.
      properties:
        op:
          type: string
          minLength: 1
        token:
          type: integer
          maximum: 2147483647
          minimum: 0
        form:
          type: string
          minLength: 1
          maxLength: 1000
          pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
      required:
      - form
      - op
      - token
    MetadataStepRequest:
      type: object
      description: Replace the sentence's comment lines.
      properties:
        op:
          type: string
          minLength: 1
        lines:
          type: array
          items:
            oneOf:
            - type: string
              maxLength: 20000
              pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
            - type: string
              maxLength: 0
          maxItems: 200
      required:
      - lines
      - op
    NewUploadRequest:
      type: object
      properties:
        preview:
          type: boolean
          default: false
          description: Only report what would be stored.
        status:
          enum:
          - ''
          - pre-parsed
          - corrected
          type: string
          description: "* `` - \n* `pre-parsed` - pre-parsed\n* `corrected` - corrected"
          x-spec-enum-id: 381ee33a3c4cf64f
        format:
          enum:
          - ''
          - perseus
          - proiel
          - pml
          - salsa
          - framenet
          - csts
          - conllu
          - conllx
          - text
          type: string
          description: "* `` - \n* `perseus` - perseus\n* `proiel` - proiel\n* `pml`
            - pml\n* `salsa` - salsa\n* `framenet` - framenet\n* `csts` - csts\n*
            `conllu` - conllu\n* `conllx` - conllx\n* `text` - text"
          x-spec-enum-id: 4c38dd0610519a60
        encoding:
          type: string
          minLength: 1
          maxLength: 40
        running_text:
          type: boolean
          nullable: true
        skip_invalid:
          type: boolean
        skip_duplicates:
          type: boolean
        corpus:
          type: string
          minLength: 1
          description: A corpus that you manage or, for an admin, a new name.
        files:
          type: array
          items:
            type: string
            format: binary
          minItems: 1
        references:
          type: array
          items:
            type: string
            minLength: 1
          description: Corpora to borrow from.
      required:
      - corpus
      - files
    NextSuggestion:
      type: object
      properties:
        sentence:
          type: integer
          nullable: true
          description: Null at the end of the corpus.
        open:
          type: boolean
          description: 'If false, the search paused at this sentence: ask again from
            it.'
      required:
      - open
      - sentence
    NullDecision:
      type: object
      properties:
        type:
          enum:
          - DNI
          - INI
          - CNI
          - null
          type: string
          x-spec-enum-id: 72019a37e04cf478
          nullable: true
          description: |-
            Null if it was rejected.

            * `DNI` - DNI
            * `INI` - INI
            * `CNI` - CNI
        antecedents:
          type: array
          items:
            $ref: '#/components/schemas/Quotation'
        flag:
          type: string
          description: How the text or the tree has come to contradict it.
      required:
      - antecedents
      - flag
      - type
    NullStepRequest:
      type: object
      description: Accept a role as a null instantiation of this type, with these
        antecedents or none.
      properties:
        op:
          type: string
          minLength: 1
        frame:
          type: string
          minLength: 1
          description: The frame's id. That of a verb's valency frame is v and the
            verb's key.
          maxLength: 120
          pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
        role:
          type: string
          minLength: 1
          maxLength: 120
          pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
        type:
          enum:
          - DNI
          - INI
          - CNI
          type: string
          description: |-
            * `DNI` - DNI
            * `INI` - INI
            * `CNI` - CNI
          x-spec-enum-id: 72019a37e04cf478
        antecedents:
          type: array
          items:
            type: array
            items:
              type: integer
              maximum: 2147483647
              minimum: 0
            maxItems: 2000
            minItems: 1
          maxItems: 20
        offered:
          $ref: '#/components/schemas/OfferRequest'
        unseen:
          type: boolean
          default: false
          description: Accepted with many others, and not looked at.
      required:
      - frame
      - op
      - role
      - type
    NullSuggestion:
      type: object
      description: The suggestion as the annotator saw it, which is kept with the
        verdict.
      properties:
        type:
          enum:
          - DNI
          - INI
          - CNI
          type: string
          description: |-
            * `DNI` - DNI
            * `INI` - INI
            * `CNI` - CNI
          x-spec-enum-id: 72019a37e04cf478
        level:
          enum:
          - prompt
          - predictable
          - hint
          - none
          type: string
          description: |-
            * `prompt` - prompt
            * `predictable` - predictable
            * `hint` - hint
            * `none` - none
          x-spec-enum-id: 59a8813408b9d1a2
        confidence:
          type: number
          format: double
          maximum: 1
          minimum: 0
        method:
          type: string
          description: paper, rules, learned or file.
          maxLength: 120
          pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
        reason:
          type: string
          default: ''
          maxLength: 1000
        antecedents:
          type: array
          items:
            $ref: '#/components/schemas/Quotation'
      required:
      - antecedents
      - confidence
      - level
      - method
      - type
    OfferRequest:
      type: object
      description: The suggestion as the annotator saw it, which is kept with the
        verdict.
      properties:
        type:
          enum:
          - DNI
          - INI
          - CNI
          type: string
          description: |-
            * `DNI` - DNI
            * `INI` - INI
            * `CNI` - CNI
          x-spec-enum-id: 72019a37e04cf478
        level:
          enum:
          - prompt
          - predictable
          - hint
          - none
          type: string
          description: |-
            * `prompt` - prompt
            * `predictable` - predictable
            * `hint` - hint
            * `none` - none
          x-spec-enum-id: 59a8813408b9d1a2
        confidence:
          type: number
          format: double
          maximum: 1
          minimum: 0
        method:
          type: string
          minLength: 1
          description: paper, rules, learned or file.
          maxLength: 120
          pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
        reason:
          type: string
          default: ''
          maxLength: 1000
        antecedents:
          type: array
          items:
            type: array
            items:
              type: integer
              maximum: 2147483647
              minimum: 0
            maxItems: 2000
            minItems: 1
          maxItems: 20
      required:
      - confidence
      - level
      - method
      - type
    Outcome:
      type: object
      properties:
        id:
          type: string
          format: uuid
        versions:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: integer
          description: By sentence, the versions that this change led `from` and `to`.
        skipped:
          type: array
          items:
            type: integer
          description: Sentences changed since by others.
        sentences:
          type: array
          items:
            $ref: '#/components/schemas/Annotation'
          description: The first sentences concerned, as they are now.
      required:
      - id
      - sentences
      - skipped
      - versions
    OvertRole:
      type: object
      properties:
        span:
          type: array
          items:
            type: integer
        text:
          type: string
          description: Empty if its words have been deleted.
        sentence:
          type: integer
          nullable: true
        number:
          type: string
        name:
          type: string
        incorporated:
          type: boolean
        layers:
          type: object
          additionalProperties:
            type: string
          description: FrameNet's GF and PT.
        flag:
          type: string
      required:
      - flag
      - incorporated
      - layers
      - name
      - number
      - sentence
      - span
      - text
    ParserModel:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        ready:
          type: boolean
        card: {}
        upload:
          type: string
        verdict:
          type: string
        job:
          type: integer
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - id
    ParsingRequest:
      type: object
      properties:
        replace_imported:
          type: boolean
          default: false
          description: Also replace other parsers' untouched trees.
    PatchedDocumentRequest:
      type: object
      properties:
        title:
          type: string
          minLength: 1
        author:
          type: string
        work:
          type: string
        citation:
          type: string
        running_text:
          type: boolean
          description: In excerpts, no neighbouring sentence is context or antecedent.
    PlanRequest:
      type: object
      properties:
        documents:
          type: array
          items:
            type: integer
            maximum: 9007199254740992
            minimum: 0
            format: int64
          maxItems: 1000
          minItems: 1
        annotator:
          type: string
          minLength: 1
        first:
          type: integer
          maximum: 4194303
          minimum: 1
        last:
          type: integer
          maximum: 4194303
          minimum: 1
        second_annotator:
          type: string
          minLength: 1
        share:
          type: integer
          maximum: 100
          minimum: 0
          default: 0
          description: Annotated twice, in percent.
        on_finished:
          type: boolean
          default: false
          description: Draw that share from corrected trees without frames.
        note:
          type: string
          default: ''
          maxLength: 500
      required:
      - annotator
      - documents
    Quotation:
      type: object
      properties:
        span:
          type: array
          items:
            type: integer
        text:
          type: string
          description: Empty if its words have been deleted.
        sentence:
          type: integer
          nullable: true
        number:
          type: string
      required:
      - number
      - sentence
      - span
      - text
    RejectStepRequest:
      type: object
      description: Find that a role is not null.
      properties:
        op:
          type: string
          minLength: 1
        frame:
          type: string
          minLength: 1
          maxLength: 120
          pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
        role:
          type: string
          minLength: 1
          maxLength: 120
          pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
        offered:
          $ref: '#/components/schemas/OfferRequest'
      required:
      - frame
      - op
      - role
    RemoveCommentStepRequest:
      type: object
      description: 'Remove a comment: one''s own or, as a reviewer, any.'
      properties:
        op:
          type: string
          minLength: 1
        comment:
          type: string
          minLength: 1
      required:
      - comment
      - op
    RemoveFrameStepRequest:
      type: object
      description: Remove a frame with its roles and decisions.
      properties:
        op:
          type: string
          minLength: 1
        frame:
          type: string
          minLength: 1
          maxLength: 120
          pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
      required:
      - frame
      - op
    RevertStepRequest:
      type: object
      description: Make an earlier version the newest. Comments stay as they are.
      properties:
        op:
          type: string
          minLength: 1
        version:
          type: integer
      required:
      - op
      - version
    Rewrite:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: Also the id of its changeset, by which it is undone.
        changes:
          type: array
          items:
            type: object
            additionalProperties: {}
        job:
          type: integer
          nullable: true
          description: A large rewrite is applied by a job.
        changed:
          type: integer
          nullable: true
          description: How many sentences; null before it is applied.
        skipped:
          type: array
          items:
            type: integer
      required:
      - changed
      - changes
      - id
      - job
      - skipped
    RewriteActionRequest:
      type: object
      properties:
        node:
          type: string
          minLength: 1
        field:
          type: string
          minLength: 1
          description: '`label`, `deprel`, `head`, `lemma`, `upos`, `xpos` or a feature.'
        value:
          type: string
          description: For a head, a node's name or `root`.
      required:
      - field
      - node
      - value
    RewriteChoiceRequest:
      type: object
      properties:
        unticked:
          type: array
          items:
            type: integer
          description: Places in `changes`.
    RewriteOrderRequest:
      type: object
      properties:
        q:
          type: string
          minLength: 1
          description: A pattern, a word or a phrase.
        by:
          type: array
          items:
            type: string
            minLength: 1
          description: Keys to group by, such as `V.lemma`.
          maxItems: 2
        only:
          type: array
          items:
            type: string
            minLength: 1
          description: Keep the matches for which those keys have these values.
          maxItems: 2
        actions:
          type: array
          items:
            $ref: '#/components/schemas/RewriteActionRequest'
      required:
      - actions
      - q
    RoleChoice:
      type: object
      properties:
        name:
          type: string
        core:
          type: boolean
        definition:
          type: string
      required:
      - core
      - definition
      - name
    RoleStepRequest:
      type: object
      description: Mark an overt role, or move it to other words. An empty span removes
        it, or declines the proposed one.
      properties:
        op:
          type: string
          minLength: 1
        frame:
          type: string
          minLength: 1
          maxLength: 120
          pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
        role:
          type: string
          minLength: 1
          maxLength: 120
          pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
        span:
          type: array
          items:
            type: integer
            maximum: 2147483647
            minimum: 0
          maxItems: 2000
      required:
      - frame
      - op
      - role
      - span
    SearchCount:
      type: object
      properties:
        matches:
          type: integer
        sentences:
          type: integer
        groups:
          type: array
          items:
            $ref: '#/components/schemas/SearchGroup'
      required:
      - groups
      - matches
      - sentences
    SearchGroup:
      type: object
      properties:
        values:
          type: array
          items:
            type: string
        count:
          type: integer
      required:
      - count
      - values
    SearchHit:
      type: object
      properties:
        sentence:
          type: integer
        number:
          type: string
        document:
          type: string
        version:
          type: integer
        status:
          type: string
        text:
          type: string
        count:
          type: integer
        matches:
          type: array
          items:
            type: object
            additionalProperties:
              type: integer
          description: Up to 1000, each from a node's name to its word's key; 0 is
            the root.
      required:
      - count
      - document
      - matches
      - number
      - sentence
      - status
      - text
      - version
    SearchMarks:
      type: object
      properties:
        marks:
          type: array
          items:
            type: object
            additionalProperties: {}
      required:
      - marks
    SearchPage:
      type: object
      properties:
        pattern:
          type: string
        notes:
          type: array
          items:
            type: string
        sentences:
          type: array
          items:
            $ref: '#/components/schemas/SearchHit'
        next:
          type: integer
          nullable: true
      required:
      - next
      - notes
      - pattern
      - sentences
    SelectionRequest:
      type: object
      properties:
        least:
          type: integer
          maximum: 100
          minimum: 0
          description: The least confidence, in percent.
        document:
          type: integer
          maximum: 1073741824
          minimum: 0
          default: 0
          description: 0 for the whole corpus.
      required:
      - least
    SemanticFrame:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        inventory:
          type: string
        unit:
          type: string
        pseudo:
          type: boolean
        target:
          type: array
          items:
            type: integer
        text:
          type: string
        url:
          type: string
        definition:
          type: string
        flag:
          type: string
        roles:
          type: array
          items:
            $ref: '#/components/schemas/OvertRole'
        choices:
          type: array
          items:
            $ref: '#/components/schemas/RoleChoice'
        gaps:
          type: array
          items:
            $ref: '#/components/schemas/Gap'
      required:
      - choices
      - definition
      - flag
      - gaps
      - id
      - inventory
      - name
      - pseudo
      - roles
      - target
      - text
      - unit
      - url
    SendBackStepRequest:
      type: object
      description: Reopen a finished tree, and put it in the queue of the person who
        finished it.
      properties:
        op:
          type: string
          minLength: 1
        comment:
          type: string
          minLength: 1
          maxLength: 1000
          pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
      required:
      - comment
      - op
    SenseRequest:
      type: object
      properties:
        id:
          type: integer
          maximum: 9007199254740992
          minimum: 1
          format: int64
        version:
          type: integer
          maximum: 1073741824
          minimum: 1
        lemma:
          type: string
          minLength: 1
          maxLength: 120
        nominal:
          type: boolean
          default: false
        gloss:
          type: string
          default: ''
          maxLength: 200
        note:
          type: string
          default: ''
          maxLength: 10000
        frames:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 2000
          description: 'Each is a voice, a space and a frame: `A Obj[acc],Obj[ad+acc]`.'
          maxItems: 900
      required:
      - lemma
    Sentence:
      type: object
      properties:
        id:
          type: integer
        version:
          type: integer
        status:
          enum:
          - unannotated
          - pre-parsed
          - in-progress
          - corrected
          - reviewed
          type: string
          description: |-
            * `unannotated` - unannotated
            * `pre-parsed` - pre-parsed
            * `in-progress` - in-progress
            * `corrected` - corrected
            * `reviewed` - reviewed
          x-spec-enum-id: d1133032fdef299f
        blind:
          type: boolean
          description: This is your own tree in blind annotation.
        role:
          type: string
        metadata:
          type: array
          items:
            type: string
        tokens:
          type: array
          items:
            $ref: '#/components/schemas/Token'
        panels:
          type: object
          additionalProperties: {}
          description: Checks, valency frames and more, by name.
        number:
          type: string
        corpus:
          type: string
        document:
          $ref: '#/components/schemas/SentenceDocument'
        before:
          type: array
          items:
            $ref: '#/components/schemas/Text'
        after:
          type: array
          items:
            $ref: '#/components/schemas/Text'
        previous:
          type: integer
          nullable: true
        next:
          type: integer
          nullable: true
        next_in_queue:
          type: integer
          nullable: true
      required:
      - after
      - before
      - blind
      - corpus
      - document
      - id
      - metadata
      - next
      - next_in_queue
      - number
      - panels
      - previous
      - role
      - status
      - tokens
      - version
    SentenceDocument:
      type: object
      properties:
        id:
          type: integer
        title:
          type: string
        running_text:
          type: boolean
        format:
          type: string
      required:
      - format
      - id
      - running_text
      - title
    SentenceFrames:
      type: object
      properties:
        sentence:
          type: integer
        version:
          type: integer
        status:
          enum:
          - unannotated
          - pre-parsed
          - in-progress
          - corrected
          - reviewed
          type: string
          description: |-
            * `unannotated` - unannotated
            * `pre-parsed` - pre-parsed
            * `in-progress` - in-progress
            * `corrected` - corrected
            * `reviewed` - reviewed
          x-spec-enum-id: d1133032fdef299f
        frames:
          type: array
          items:
            $ref: '#/components/schemas/SemanticFrame'
      required:
      - frames
      - sentence
      - status
      - version
    SentenceRow:
      type: object
      properties:
        id:
          type: integer
        number:
          type: string
        document:
          type: integer
        version:
          type: integer
        status:
          enum:
          - unannotated
          - pre-parsed
          - in-progress
          - corrected
          - reviewed
          type: string
          description: |-
            * `unannotated` - unannotated
            * `pre-parsed` - pre-parsed
            * `in-progress` - in-progress
            * `corrected` - corrected
            * `reviewed` - reviewed
          x-spec-enum-id: d1133032fdef299f
        text:
          type: string
      required:
      - document
      - id
      - number
      - status
      - text
      - version
    SetStepRequest:
      type: object
      description: Set columns of one token. An empty value becomes `_`.
      properties:
        op:
          type: string
          minLength: 1
        token:
          type: integer
          maximum: 2147483647
          minimum: 0
        form:
          type: string
          minLength: 1
          maxLength: 1000
          pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
        lemma:
          oneOf:
          - type: string
            maxLength: 1000
            pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
          - type: string
            maxLength: 0
        upos:
          oneOf:
          - type: string
            maxLength: 1000
            pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
          - type: string
            maxLength: 0
        xpos:
          oneOf:
          - type: string
            maxLength: 1000
            pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
          - type: string
            maxLength: 0
        feats:
          oneOf:
          - type: string
            maxLength: 1000
            pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
          - type: string
            maxLength: 0
        deprel:
          oneOf:
          - type: string
            maxLength: 1000
            pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
          - type: string
            maxLength: 0
        misc:
          oneOf:
          - type: string
            maxLength: 1000
            pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
          - type: string
            maxLength: 0
      required:
      - op
      - token
    Side:
      type: object
      properties:
        annotator:
          type: string
        version:
          type: integer
        tokens:
          type: array
          items:
            $ref: '#/components/schemas/Token'
      required:
      - annotator
      - tokens
      - version
    SourceCounts:
      type: object
      properties:
        ini:
          type: integer
        dni:
          type: integer
        cni:
          type: integer
        rejected:
          type: integer
        name:
          type: string
          description: A corpus, or FrameNet.
      required:
      - cni
      - dni
      - ini
      - name
      - rejected
    SplitSentenceStepRequest:
      type: object
      description: Start a new sentence at a word.
      properties:
        op:
          type: string
          minLength: 1
        token:
          type: integer
          maximum: 2147483647
          minimum: 0
      required:
      - op
      - token
    SplitWordStepRequest:
      type: object
      description: Split a word. The first part keeps its key and annotation.
      properties:
        op:
          type: string
          minLength: 1
        token:
          type: integer
          maximum: 2147483647
          minimum: 0
        forms:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 1000
            pattern: ^[^\u0000-\u001f\u0085\u2028\u2029\ufffe\uffff]*$
          maxItems: 20
          minItems: 2
        multiword:
          type: boolean
          default: false
          description: Keep the written form as a multiword token.
      required:
      - forms
      - op
      - token
    StatusStepRequest:
      type: object
      description: Set the tree's status. Only a reviewer can give or take "reviewed".
      properties:
        op:
          type: string
          minLength: 1
        status:
          enum:
          - unannotated
          - pre-parsed
          - in-progress
          - corrected
          - reviewed
          type: string
          description: |-
            * `unannotated` - unannotated
            * `pre-parsed` - pre-parsed
            * `in-progress` - in-progress
            * `corrected` - corrected
            * `reviewed` - reviewed
          x-spec-enum-id: d1133032fdef299f
      required:
      - op
      - status
    StepRequest:
      oneOf:
      - $ref: '#/components/schemas/AddFrameStepRequest'
      - $ref: '#/components/schemas/AttachStepRequest'
      - $ref: '#/components/schemas/ChangeFrameStepRequest'
      - $ref: '#/components/schemas/CommentStepRequest'
      - $ref: '#/components/schemas/ConfirmFrameStepRequest'
      - $ref: '#/components/schemas/DeleteTokenStepRequest'
      - $ref: '#/components/schemas/DismissStepRequest'
      - $ref: '#/components/schemas/EdgeStepRequest'
      - $ref: '#/components/schemas/FramesStatusStepRequest'
      - $ref: '#/components/schemas/GroupWordsStepRequest'
      - $ref: '#/components/schemas/InsertNodeStepRequest'
      - $ref: '#/components/schemas/JoinSentencesStepRequest'
      - $ref: '#/components/schemas/MergeWordsStepRequest'
      - $ref: '#/components/schemas/MetadataStepRequest'
      - $ref: '#/components/schemas/NullStepRequest'
      - $ref: '#/components/schemas/VerdictStepRequest'
      - $ref: '#/components/schemas/RejectStepRequest'
      - $ref: '#/components/schemas/RemoveCommentStepRequest'
      - $ref: '#/components/schemas/RemoveFrameStepRequest'
      - $ref: '#/components/schemas/RevertStepRequest'
      - $ref: '#/components/schemas/RoleStepRequest'
      - $ref: '#/components/schemas/SendBackStepRequest'
      - $ref: '#/components/schemas/SetStepRequest'
      - $ref: '#/components/schemas/SplitSentenceStepRequest'
      - $ref: '#/components/schemas/SplitWordStepRequest'
      - $ref: '#/components/schemas/StatusStepRequest'
      - $ref: '#/components/schemas/TagStepRequest'
      discriminator:
        propertyName: op
        mapping:
          add_frame: '#/components/schemas/AddFrameStepRequest'
          attach: '#/components/schemas/AttachStepRequest'
          change_frame: '#/components/schemas/ChangeFrameStepRequest'
          comment: '#/components/schemas/CommentStepRequest'
          confirm_frame: '#/components/schemas/ConfirmFrameStepRequest'
          delete_token: '#/components/schemas/DeleteTokenStepRequest'
          dismiss: '#/components/schemas/DismissStepRequest'
          edge: '#/components/schemas/EdgeStepRequest'
          frames_status: '#/components/schemas/FramesStatusStepRequest'
          group_words: '#/components/schemas/GroupWordsStepRequest'
          insert_node: '#/components/schemas/InsertNodeStepRequest'
          join_sentences: '#/components/schemas/JoinSentencesStepRequest'
          merge_words: '#/components/schemas/MergeWordsStepRequest'
          metadata: '#/components/schemas/MetadataStepRequest'
          'null': '#/components/schemas/NullStepRequest'
          parser_verdict: '#/components/schemas/VerdictStepRequest'
          reject: '#/components/schemas/RejectStepRequest'
          remove_comment: '#/components/schemas/RemoveCommentStepRequest'
          remove_frame: '#/components/schemas/RemoveFrameStepRequest'
          revert: '#/components/schemas/RevertStepRequest'
          role: '#/components/schemas/RoleStepRequest'
          send_back: '#/components/schemas/SendBackStepRequest'
          set: '#/components/schemas/SetStepRequest'
          split_sentence: '#/components/schemas/SplitSentenceStepRequest'
          split_word: '#/components/schemas/SplitWordStepRequest'
          status: '#/components/schemas/StatusStepRequest'
          tag: '#/components/schemas/TagStepRequest'
    TagStepRequest:
      type: object
      description: Set one field of the scheme's tagset, such as the case, or clear
        it with an empty code.
      properties:
        op:
          type: string
          minLength: 1
        token:
          type: integer
          maximum: 2147483647
          minimum: 0
        field:
          type: string
          minLength: 1
        code:
          type: string
      required:
      - code
      - field
      - op
      - token
    Task:
      type: object
      properties:
        corpus:
          type: string
        kind:
          enum:
          - sent-back
          - assigned
          - review
          - adjudicate
          type: string
          description: |-
            * `sent-back` - sent-back
            * `assigned` - assigned
            * `review` - review
            * `adjudicate` - adjudicate
          x-spec-enum-id: 04860ef35b92dd97
        title:
          type: string
        sentence:
          type: integer
          description: Where to go on.
        open:
          type: integer
        total:
          type: integer
          nullable: true
        note:
          type: string
      required:
      - corpus
      - kind
      - note
      - open
      - sentence
      - title
      - total
    Text:
      type: object
      properties:
        id:
          type: integer
        number:
          type: string
        words:
          type: array
          items:
            $ref: '#/components/schemas/Word'
      required:
      - id
      - number
      - words
    Token:
      type: object
      properties:
        key:
          type: integer
          description: Stable, and unique in the document. Steps name tokens by it.
        id:
          type: string
        form:
          type: string
        lemma:
          type: string
        upos:
          type: string
        xpos:
          type: string
        feats:
          type: string
        head:
          type: string
        deprel:
          type: string
        deps:
          type: string
        misc:
          type: string
        codes:
          type: object
          additionalProperties:
            type: string
          description: By the name of the tagset's field.
        features:
          type: object
          additionalProperties:
            type: string
        morphology:
          type: string
        parent:
          type: integer
          nullable: true
          description: The head's key; 0 for the root.
      required:
      - codes
      - deprel
      - deps
      - feats
      - features
      - form
      - head
      - id
      - key
      - lemma
      - misc
      - morphology
      - parent
      - upos
      - xpos
    TrainingRequest:
      type: object
      properties:
        profile:
          enum:
          - quick
          - default
          - best
          type: string
          description: |-
            * `quick` - quick: a small network, soon ready
            * `default` - default: accurate, and fast at parsing
            * `best` - best: two networks that vote, on a pretrained encoder of 1.1 GB
          x-spec-enum-id: f9be198d69ba768b
          default: default
    Undo:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: Made by the client. A change with a known id is not applied
            again.
        author:
          type: string
          description: If given, the change is refused under any other login.
      required:
      - id
    UndoRequest:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: Made by the client. A change with a known id is not applied
            again.
        author:
          type: string
          minLength: 1
          description: If given, the change is refused under any other login.
      required:
      - id
    Upload:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        corpus_name:
          type: string
          title: Corpus
          maxLength: 80
        names:
          title: Files
        options: {}
        state:
          type: string
          description: previewing, previewed, importing, imported, nothing new, failed,
            cancelled
        job:
          type: integer
          nullable: true
        error:
          type: string
          default: ''
        report: {}
        origin:
          type: integer
          nullable: true
      required:
      - corpus_name
      - id
      - state
    VerdictRequest:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: Made by the client. A change with a known id is not applied
            again.
        author:
          type: string
          minLength: 1
          description: If given, the change is refused under any other login.
        versions:
          type: array
          items:
            type: integer
            maximum: 9007199254740992
            minimum: 0
            format: int64
          description: Those of the sides.
          maxItems: 2
          minItems: 2
        choices:
          type: object
          additionalProperties:
            type: integer
            maximum: 1
            minimum: 0
          description: The side that holds, by disagreement.
        final:
          type: boolean
          default: true
          description: False stores the result as in progress, not reviewed.
      required:
      - choices
      - id
      - versions
    VerdictStepRequest:
      type: object
      description: Record that offered arcs were accepted or rejected. Steps `attach`
        and `set` after it make the changes.
      properties:
        op:
          type: string
          minLength: 1
        verdict:
          enum:
          - accepted
          - rejected
          type: string
          description: |-
            * `accepted` - accepted
            * `rejected` - rejected
          x-spec-enum-id: 720e9980328bb3f1
        model:
          type: integer
          maximum: 2147483647
          minimum: 0
        arcs:
          type: array
          items:
            $ref: '#/components/schemas/ArcRequest'
          maxItems: 2000
      required:
      - arcs
      - model
      - op
      - verdict
    Version:
      type: object
      properties:
        version:
          type: integer
        author:
          type: string
        time:
          type: string
          format: date-time
        summary:
          type: string
        changes:
          type: array
          items:
            type: string
      required:
      - author
      - changes
      - summary
      - time
      - version
    Versions:
      type: object
      properties:
        id:
          type: integer
        state:
          enum:
          - ready
          - adjudicated
          type: string
          description: |-
            * `ready` - ready
            * `adjudicated` - adjudicated
          x-spec-enum-id: 9acd21585135d7f8
        before:
          type: string
        text:
          type: string
        sides:
          type: array
          items:
            $ref: '#/components/schemas/Side'
        disagreements:
          type: array
          items:
            $ref: '#/components/schemas/Disagreement'
        next:
          type: integer
          nullable: true
          description: The next sentence to adjudicate.
      required:
      - before
      - disagreements
      - id
      - next
      - sides
      - state
      - text
    Word:
      type: object
      properties:
        key:
          type: integer
        form:
          type: string
        misc:
          type: string
          description: 'Says what stands around the word: SpaceAfter, PunctBefore,
            PunctAfter.'
      required:
      - form
      - key
      - misc
    WordAdvice:
      type: object
      properties:
        token:
          type: integer
        confidence:
          type: number
          format: double
          description: How likely it is that the present head and label are both right.
        doubtful:
          type: boolean
        alternatives:
          type: array
          items:
            $ref: '#/components/schemas/Arc'
      required:
      - alternatives
      - confidence
      - doubtful
      - token
  securitySchemes:
    cookieAuth:
      type: apiKey
      in: cookie
      name: lacuna_session
    tokenAuth:
      type: http
      scheme: bearer
