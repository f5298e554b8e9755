# Cases hold no verdicts: the server gives them.
thing:
  type: object
  properties:
    a: &string {type: string}
    b: *string
    c: *string
    d: *string
    e: *string
    f: *string
    g: *string
    h: *string
    size: {type: integer}
    ratio: {type: number}
    list: {type: array, items: *string}
    map: {type: object, additionalProperties: *string}

schemas:
# Structure
- {}
- {type: "null"}
- {type: [string, integer]}
- {type: strnig}
- {type: array}
- {type: array, items: [*string]}
- {type: array, items: {}}
- {type: object, properties: {a: {description: a}}}
- {type: object, additionalProperties: false}
- {type: object, additionalProperties: true, properties: {a: *string}}
- {type: object, additionalProperties: false, properties: {a: *string}}
- {type: object, additionalProperties: *string, properties: {a: *string}}
- {type: object, required: [undeclared]}
- {$ref: "#/a"}
- {type: string, const: a}
- {type: string, readOnly: true}
- {type: object, patternProperties: {a: *string}}
- {type: array, items: *string, uniqueItems: true}
- {type: array, items: *string, uniqueItems: false}
- {type: string, x-kubernetes-preserve-unknown-fields: false}
- {x-kubernetes-preserve-unknown-fields: true}
- {x-kubernetes-int-or-string: true}
- {x-kubernetes-int-or-string: true, x-kubernetes-preserve-unknown-fields: true}
- {x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}]}
- {x-kubernetes-int-or-string: true, anyOf: [{type: string}, {type: integer}]}
- {x-kubernetes-int-or-string: true, allOf: [{anyOf: [{type: integer}, {type: string}]}, {pattern: a}]}
- {x-kubernetes-int-or-string: true, oneOf: [{type: integer}, {type: string}]}
- {type: string, maxLength: a}
- {type: string, maxLength: -1, minimum: 1, format: colour, title: a, example: 1, externalDocs: {url: a}}
- {type: integer, multipleOf: 0}
- {type: string, anyOf: [{type: string}]}
- {type: string, anyOf: [{description: a}]}
- {type: string, not: {default: a}}
- {type: string, allOf: [{nullable: true}]}
- {type: string, allOf: [{pattern: (}]}
- {type: string, allOf: [{x-kubernetes-validations: [{rule: "true"}]}]}
- {type: object, oneOf: [{required: [a]}, {required: [b]}]}
- {type: object, oneOf: [{properties: {undeclared: {maxLength: 1}}}]}
- {type: object, additionalProperties: *string, allOf: [{properties: {a: {maxLength: 1}}}]}
- {type: object, allOf: [{additionalProperties: false}]}
- {type: object, properties: {metadata: {type: object}}, allOf: [{properties: {metadata: {}}}]}
- {type: string, allOf: [{items: {maxLength: 1}}]}
# Embedded resources
- {type: object, x-kubernetes-embedded-resource: true}
- {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
- {x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
- {type: object, x-kubernetes-embedded-resource: true, properties: {kind: {type: integer}}}
- {type: object, x-kubernetes-embedded-resource: true, properties: {metadata: {type: object, properties: {labels: {type: object}}}}}
- {type: object, x-kubernetes-embedded-resource: true, additionalProperties: *string}
# List and map types
- {type: string, x-kubernetes-list-type: atomic}
- {type: array, items: *string, x-kubernetes-list-type: bag}
- {type: array, items: *string, x-kubernetes-list-type: set}
- {type: array, items: {type: string, nullable: true}, x-kubernetes-list-type: set}
- {type: array, items: {type: object}, x-kubernetes-list-type: set}
- {type: array, items: {type: object, x-kubernetes-map-type: atomic}, x-kubernetes-list-type: set}
- {type: array, items: {type: array, items: *string}, x-kubernetes-list-type: set}
- {type: array, items: {type: array, items: *string, x-kubernetes-list-type: set}, x-kubernetes-list-type: set}
- {type: array, items: *string, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [a]}
- &keyed
  type: array
  x-kubernetes-list-type: map
  x-kubernetes-list-map-keys: [a]
  items:
    type: object
    required: [a, list, nullable]
    properties: {a: *string, optional: *string, defaulted: {type: integer, default: 1}, list: {type: array, items: *string}, nullable: {type: string, nullable: true}}
- {<<: *keyed, x-kubernetes-list-map-keys: []}
- {<<: *keyed, x-kubernetes-list-map-keys: [a, defaulted]}
- {<<: *keyed, x-kubernetes-list-map-keys: [a, a]}
- {<<: *keyed, x-kubernetes-list-map-keys: [optional]}
- {<<: *keyed, x-kubernetes-list-map-keys: [list]}
- {<<: *keyed, x-kubernetes-list-map-keys: [nullable]}
- {<<: *keyed, x-kubernetes-list-map-keys: [undeclared]}
- {<<: *keyed, x-kubernetes-list-type: atomic}
- {type: string, x-kubernetes-map-type: atomic}
- {type: object, x-kubernetes-map-type: loose}
# Defaults
- {type: string, default: 1}
- {type: string, default: null}
- {type: string, default: a, enum: [b]}
- {type: string, default: a, pattern: b}
- {type: string, default: a, format: date}
- {type: integer, default: 1, minimum: 1}
- {type: integer, default: 0, minimum: 1}
- {type: object, default: {a: 1}}
- {type: object, default: {a: 1}, x-kubernetes-preserve-unknown-fields: true}
- {type: object, default: {a: null}, properties: {a: *string}}
- {type: object, default: {}, properties: {a: {type: string, default: a}}}
- {type: object, default: {}, required: [a], properties: {a: {type: string, default: a}}}
- {type: array, default: [a, a], items: *string, x-kubernetes-list-type: set}
- {type: array, items: {type: string, default: 1}}
- {type: object, additionalProperties: {type: string, default: 1}}
- {type: integer, default: 1, x-kubernetes-validations: [{rule: self > 0}]}
- {type: integer, default: 1, x-kubernetes-validations: [{rule: self > 1}]}
- {type: integer, default: 1, x-kubernetes-validations: [{rule: self > oldSelf}]}
- {type: integer, default: 1, x-kubernetes-validations: [{rule: oldSelf.hasValue(), optionalOldSelf: true}]}
- {type: object, default: {}, properties: {a: {type: integer, default: 1}}, x-kubernetes-validations: [{rule: self.a == 1}]}
- {type: object, default: {kind: Pod}, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
# The parts of a rule
- {type: string, x-kubernetes-validations: [{rule: ""}]}
- {type: string, x-kubernetes-validations: [{rule: "true", message: " "}]}
- {type: string, x-kubernetes-validations: [{rule: "true", message: "a\nb"}]}
- {type: string, x-kubernetes-validations: [{rule: "true &&\ntrue"}]}
- {type: string, x-kubernetes-validations: [{rule: "true &&\ntrue", message: a}]}
- {type: string, x-kubernetes-validations: [{rule: "true &&\ntrue", messageExpression: "'a'"}]}
- {type: string, x-kubernetes-validations: [{rule: "true", reason: FieldValueForbidden}]}
- {type: string, x-kubernetes-validations: [{rule: "true", reason: Other}]}
- {type: string, x-kubernetes-validations: [{rule: "true", messageExpression: "'a' + self"}]}
- {type: string, x-kubernetes-validations: [{rule: "true", messageExpression: " "}]}
- {type: string, x-kubernetes-validations: [{rule: "true", messageExpression: "1"}]}
- {type: string, x-kubernetes-validations: [{rule: "true", messageExpression: other}]}
- {type: integer, x-kubernetes-validations: [{rule: "true", messageExpression: "'a' + string(self)"}]}
- {type: string, x-kubernetes-validations: [{rule: "true", optionalOldSelf: true}]}
- {type: string, x-kubernetes-validations: [{rule: self == oldSelf, optionalOldSelf: true}]}
- {x-kubernetes-preserve-unknown-fields: true, x-kubernetes-validations: [{rule: "true"}]}
- {type: array, items: {x-kubernetes-preserve-unknown-fields: true}, x-kubernetes-validations: [{rule: self.size() > 0}]}
- {type: array, maxItems: 9, items: {type: integer, x-kubernetes-validations: [{rule: self == oldSelf}]}}
- {type: object, x-kubernetes-map-type: atomic, properties: {a: {type: integer, x-kubernetes-validations: [{rule: self == oldSelf}]}}}
- {type: object, additionalProperties: {type: string, x-kubernetes-validations: [{rule: self == oldSelf}]}}
- {type: object, additionalProperties: {type: boolean, x-kubernetes-validations: [{rule: self == oldSelf}]}}
- {type: object, additionalProperties: *string, x-kubernetes-validations: [{rule: "true", fieldPath: "['a.b']"}]}
- {type: object, properties: {a: *string}, x-kubernetes-validations: [{rule: "true", fieldPath: .a}]}
- {type: object, properties: {a: *string}, x-kubernetes-validations: [{rule: "true", fieldPath: a}]}
- {type: object, properties: {a: *string}, x-kubernetes-validations: [{rule: "true", fieldPath: .b}]}
- {type: array, items: *string, x-kubernetes-validations: [{rule: "true", fieldPath: "[0]"}]}

patterns: ['^a+?$', '(?i)a', '(?s:.)', '(?x)a', '(?U)a*', '[[:alpha:]]', '[[:other:]]', '\pL', '\p{Greek}', '\p{Alpha}', '\p{IsLatin}', '\PN', '\z', '\Z', '\A', '\b', '\G',
  '\h', '\R', '\e', '\cA', '\C', '\x41', '\x{41}', '\u0041', '\101', '\8', '\Qa.b\E', '\-\_\/', '\é', '(?=a)', '(?!a)', '(?<=a)', '(?>a)', '(a)\1', '(?P<n>a)', '(?<n>a)',
  '(?P<n>a)(?P<n>b)', 'a++', 'a**', '*', 'a{1000}', 'a{1001}', 'a{2,1}', 'a{,2}', '{', '(a{30}){30}', '(a{40}){30}', '(a{40}|b){2,}c{999}', '[{]{999}[}]{999}',
  '(', ')', '[', '[]a]', '[^]', '[z-a]', '[a&&[b]]', '[\w-.]', '[a-\d]', '[\b]', '', '\']

roots:
- {type: string}
- {nullable: true}
- {description: a, title: a, required: [spec], example: {}}
- {x-kubernetes-preserve-unknown-fields: true}
- {type: null, x-kubernetes-preserve-unknown-fields: true}
- {properties: null, additionalProperties: *string}
- {additionalProperties: true}
- {default: {}}
- {minProperties: 1}
- {x-kubernetes-map-type: atomic}
- {oneOf: [{required: [spec]}]}
- {not: {required: [other]}}
- {allOf: [{properties: {undeclared: {maxLength: 1}}}]}
- {allOf: [{properties: {spec: {properties: {a: {maxLength: 1}}}}}]}
- {allOf: [{properties: {spec: {properties: {undeclared: {maxLength: 1}}}}}]}
- {x-kubernetes-validations: [{rule: self.metadata.name.size() < 9 && self.kind != ''}]}
- {x-kubernetes-validations: [{rule: has(self.metadata.labels)}]}
- {properties: {kind: {type: integer}}}
- {properties: {kind: {type: string, default: Thing}}}
- {properties: {metadata: {type: object}}}
- {properties: {metadata: *string}}
- {properties: {metadata: {type: object, description: a}}}
- {properties: {metadata: {type: object, required: [name]}}}
- {properties: {metadata: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
- {properties: {metadata: {type: object, properties: {name: {type: string, maxLength: 9}}}}}
- {properties: {metadata: {type: object, properties: {name: {type: string, default: a}}}}}
- {properties: {metadata: {type: object, properties: {labels: {type: object}}}}}

versions:
- {name: v1alpha1}
- {name: V1}
- {name: "1"}
- {storage: false}
- {served: false}
- {schema: null}
- {deprecated: true, deprecationWarning: Use v2.}
- {deprecationWarning: Use v2.}
- {deprecated: true, deprecationWarning: ""}
- {deprecated: true, deprecationWarning: "a\nb"}
- additionalPrinterColumns: [&column {name: A, type: string, jsonPath: .spec.a}, *column]
- additionalPrinterColumns: [{<<: *column, name: ""}]
- additionalPrinterColumns: [{<<: *column, type: object}]
- additionalPrinterColumns: [{<<: *column, type: date, format: date-time, priority: 1}]
- additionalPrinterColumns: [{<<: *column, format: name}]
- additionalPrinterColumns: [{<<: *column, jsonPath: spec.a}]
- additionalPrinterColumns: [{<<: *column, jsonPath: ".undeclared["}]
- selectableFields: &eight [{jsonPath: .spec.a}, {jsonPath: .spec.b}, {jsonPath: .spec.c}, {jsonPath: .spec.d}, {jsonPath: .spec.e}, {jsonPath: .spec.f}, {jsonPath: .spec.g}, {jsonPath: .spec.size}]
- selectableFields: [{jsonPath: .spec.a}, {jsonPath: .spec.b}, {jsonPath: .spec.c}, {jsonPath: .spec.d}, {jsonPath: .spec.e}, {jsonPath: .spec.f}, {jsonPath: .spec.g}, {jsonPath: .spec.h}, {jsonPath: .spec.size}]
- selectableFields: [{jsonPath: .spec.a}, {jsonPath: .spec.a}]
- selectableFields: [{jsonPath: .spec.ratio}]
- selectableFields: [{jsonPath: .spec.list}]
- selectableFields: [{jsonPath: .spec.map.key}]
- selectableFields: [{jsonPath: ".spec['a']"}]
- selectableFields: [{jsonPath: .spec.undeclared}]
- selectableFields: [{jsonPath: .metadata.name}]
- selectableFields: [{jsonPath: ""}]
- subresources: {scale: &scale {specReplicasPath: .spec.size, statusReplicasPath: .status.size}}
- subresources: {scale: {<<: *scale, specReplicasPath: .status.size}}
- subresources: {scale: {<<: *scale, statusReplicasPath: ""}}
- subresources: {scale: {<<: *scale, labelSelectorPath: .status.selector}}
- subresources: {scale: {<<: *scale, labelSelectorPath: .selector}}

secondVersions: [{name: v2, storage: false}, {name: v2}, {storage: false}]

# Fields to set, by the JSON pointer of their object.
kinds:
- /spec: {group: example}
- /spec: {group: Example.com}
- /spec: {group: a.k8s.io}
- /spec: {group: a.x-k8s.io}
- {/spec: {group: kubernetes.io}, /metadata/annotations: {api-approved.kubernetes.io: "unapproved, a test"}}
- {/spec: {group: a.k8s.io}, /metadata/annotations: {api-approved.kubernetes.io: "https://example.com/1"}}
- {/spec: {group: a.k8s.io}, /metadata/annotations: {api-approved.kubernetes.io: soon}}
- /spec: {scope: Cluster}
- /spec: {scope: Global}
- /spec: {versions: []}
- /spec: {preserveUnknownFields: true}
- /spec/names: {plural: Things}
- /spec/names: {singular: a_thing}
- /spec/names: {kind: A_Thing}
- /spec/names: {kind: a-thing}
- /spec/names: {kind: Thïng}
- /spec/names: {listKind: Thing}
- /spec/names: {shortNames: [th], categories: [all]}
- /spec/names: {shortNames: [TH]}
- /spec/names: {categories: [a b]}
- /metadata/labels: {example.com/a: b}
- /metadata/labels: {a: b c}
- /metadata/annotations: {a b: c}
- /spec/conversion: {strategy: None}
- /spec/conversion: {strategy: Other}
- /spec/conversion: {strategy: Webhook}
- &hook
  /spec/conversion: {strategy: Webhook}
  /spec/conversion/webhook: {conversionReviewVersions: [v1]}
  /spec/conversion/webhook/clientConfig: {service: {name: a, namespace: b}}
- {<<: *hook, /spec/conversion: {strategy: None}}
- {<<: *hook, /spec/conversion/webhook: {conversionReviewVersions: [v2]}}
- {<<: *hook, /spec/conversion/webhook: {conversionReviewVersions: [v1, v1]}}
- {<<: *hook, /spec/conversion/webhook/clientConfig: {service: {name: a}}}
- {<<: *hook, /spec/conversion/webhook/clientConfig: {service: {name: a, namespace: b, port: 0}}}
- {<<: *hook, /spec/conversion/webhook/clientConfig: {service: {name: a, namespace: b, path: /a/b/}}}
- {<<: *hook, /spec/conversion/webhook/clientConfig: {service: {name: a, namespace: b, path: a}}}
- {<<: *hook, /spec/conversion/webhook/clientConfig: {service: {name: a, namespace: b, path: /A}}}
- {<<: *hook, /spec/conversion/webhook/clientConfig: {url: "https://127.0.0.1/a"}}
- {<<: *hook, /spec/conversion/webhook/clientConfig: {url: "http://127.0.0.1/a"}}
- {<<: *hook, /spec/conversion/webhook/clientConfig: {url: "https://127.0.0.1/a?b"}}
