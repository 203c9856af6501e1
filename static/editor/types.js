/**
 * What the API gives; its schema describes each field.
 *
 * @typedef {object} Token
 * @property {number} key
 * @property {string} id "3" for a word, "3-4" for a multiword token, "3.1" for an empty node.
 * @property {string} form
 * @property {string} lemma
 * @property {string} upos
 * @property {string} xpos
 * @property {string} feats
 * @property {string} deprel
 * @property {string} deps
 * @property {string} misc
 * @property {number | null} parent The head's key, 0 for the root, or null.
 * @property {Record<string, string>} codes
 * @property {Record<string, string>} features
 * @property {string} morphology
 *
 * @typedef {{key: number, form: string, misc: string}} Word
 * @typedef {{id: number, number: string, words: Word[]}} Text
 *
 * @typedef {object} Sentence
 * @property {number} id
 * @property {string} number
 * @property {string} corpus
 * @property {{id: number, title: string, running_text: boolean, format: string}} document
 * @property {number} version
 * @property {string} status
 * @property {boolean} blind
 * @property {"reader" | "annotator" | "reviewer" | "manager"} role
 * @property {string[]} metadata
 * @property {Token[]} tokens
 * @property {Text[]} before
 * @property {Text[]} after
 * @property {number | null} previous
 * @property {number | null} next
 * @property {number | null} next_in_queue
 * @property {Record<string, any>} panels
 *
 * @typedef {{op: string} & Record<string, any>} Step
 * @typedef {{name: string, description: string, key?: string}} Label
 * @typedef {{code: string, name: string, features?: string}} Value
 * @typedef {{name: string, hidden?: boolean, values: Value[]}} Field
 *
 * @typedef {object} Scheme
 * @property {string} name
 * @property {"prague" | "proiel" | "ud" | "none"} style
 * @property {Label[]} [labels]
 * @property {Record<string, string>} [suffixes]
 * @property {boolean} [subtypes]
 * @property {Field[]} morphology
 *
 * A word marked in the tree and in the text. `kind` becomes the class `mark-KIND`; editor.css draws "finding",
 * "doubt", "argument", "target", "candidate", "antecedent" and "changed". `badge` is a few characters beside it.
 * @typedef {{key: number, kind: string, badge?: string}} Mark
 */
export {};
