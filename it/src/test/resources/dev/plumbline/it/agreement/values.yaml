# Cases hold no verdicts: the server and kubectl give them.
values:
  string: {schema: {type: string}, try: [a, "", 5, true, null, [], {}]}
  integer: {schema: {type: integer}, try: [1, 1.0, 1.5, "1", 9223372036854775807, 9223372036854775808, 1e18, 1e19]}
  int32: {schema: {type: integer, format: int32}, try: [2147483647, 2147483648]}
  float: {schema: {type: number, format: float}, try: [1, 0.5, 1e39, "1"]}
  boolean: {schema: {type: boolean}, try: [true, "true", 0]}
  range: {schema: {type: integer, minimum: 1, maximum: 3, exclusiveMaximum: true}, try: [0, 1, 2, 3]}
  fractions: {schema: {type: number, minimum: 0.1, maximum: 2.5, exclusiveMinimum: true}, try: [0.1, 0.2, 2.5, 2.6, 0, 1, 2, 3]}
  belowHalf: {schema: {type: number, maximum: 0.5, exclusiveMaximum: true}, try: [0, 0.4, 0.5, 1]}
  multiple: {schema: {type: integer, multipleOf: 3}, try: [0, 3, -6, 4]}
  tenths: {schema: {type: number, multipleOf: 0.1}, try: [0.3, 0.35, 1.1, -0.7, 2, 0]}
  halves: {schema: {type: number, multipleOf: 2.5}, try: [2.5, 5, 4, 7.5, 5e20]}
  fractionalBound: {schema: {type: integer, maximum: 2.5}, try: [1, 3]}
  length: {schema: {type: string, minLength: 1, maxLength: 2}, try: ["", ab, abc, "😀😀", "😀😀😀"]}
  pattern: {schema: {type: string, pattern: 'b\d$'}, try: [ab1, "ab1\n", b, "b٣"]}
  enum: {schema: {type: number, enum: [1, 2.5]}, try: [1, 1.0, 2.5, 2, 3]}
  objectEnum: {schema: {type: object, properties: {a: {type: integer}}, enum: [{a: 1}]}, try: [{a: 1}, {a: 2}]}
  nullable: {schema: {type: string, nullable: true, minLength: 3}, try: [null, a]}
  nullableEnum: {schema: {type: string, nullable: true, enum: [a]}, try: [null, a]}
  enumWithNull: {schema: {type: string, nullable: true, enum: [a, null]}, try: [null, b]}
  nullableNot: {schema: {type: string, nullable: true, not: {}}, try: [null, b]}
  intOrString:
    schema: {x-kubernetes-int-or-string: true, pattern: '%$', minimum: 0, anyOf: [{type: integer}, {type: string}]}
    try: [1, -1, 5%, "5", 0.5, true, 4294967296, [], null]
  mixed:
    schema: {x-kubernetes-preserve-unknown-fields: true, minProperties: 1, maxProperties: 0, minItems: 1, maxItems: 0, pattern: '^\d', not: {enum: [true, false]}}
    try: [1, 0.5, 1m, m, true, [], [1], {}, {a: 1}, null]
  defaults:
    schema:
      type: object
      required: [a]
      properties:
        a: {type: string, default: x}
        b: {type: object, default: {}, properties: {c: {type: integer, default: 1}}}
        d: {type: string, nullable: true, default: z}
        e: {type: array, items: {type: string, default: i}}
        f: {type: object, additionalProperties: {type: string, default: v}}
        g: {type: object, additionalProperties: {type: string}}
        h: {type: array, items: {type: string}}
    try: [{}, {a: null}, {a: ""}, {b: null}, {d: null}, {e: [null]}, {f: {k: null}}, {g: {k: null}}, {h: [null]}, {z: null}, {A: x}]
  required: {schema: {type: object, required: [a], maxProperties: 1, properties: {a: {type: string}, b: {type: string}}}, try: [{}, {a: null}, {a: ""}, {a: x, b: null}, {a: x, b: x}]}
  closed: {schema: {type: object}, try: [{}, {a: 1}, []]}
  open: {schema: {type: object, additionalProperties: true}, try: [{a: 1}, {a: [1]}, {a: {}}]}
  preserved:
    schema: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: {a: {type: object}}}
    try: [{b: {c: null}}, {b: null}, {a: {c: 1}}, {a: null}, 1]
  preservedList: {schema: {type: array, x-kubernetes-preserve-unknown-fields: true, items: {type: object}}, try: [[{a: 1}], [1]]}
  anyItems: {schema: {type: array, items: {x-kubernetes-preserve-unknown-fields: true}}, try: [[null, 1, {a: null}]]}
  set: {schema: {type: array, maxItems: 3, x-kubernetes-list-type: set, items: {type: number}}, try: [[1, 2], [1, 1.0], [0.5, 0.5], [1, 2, 3, 4]]}
  keyed:
    schema:
      type: array
      x-kubernetes-list-type: map
      x-kubernetes-list-map-keys: [a, b]
      items: {type: object, required: [a], properties: {a: {type: string}, b: {type: integer, default: 1}}}
    try: [[{a: x}, {a: x, b: 2}], [{a: x}, {a: x, b: 1}], [{a: x}, {a: z}], [{}]]
  logic:
    schema:
      type: object
      properties: {a: {type: string}, b: {type: string}, c: {type: array, items: {type: integer}}}
      oneOf: [{required: [a]}, {required: [b]}]
      anyOf: [{properties: {a: {enum: [x]}}}, {required: [c]}]
      allOf: [{properties: {c: {items: {minimum: 1}}}}]
      not: {required: [b, c]}
    try: [{}, {a: x}, {a: z}, {a: z, c: [1]}, {a: z, c: [0]}, {a: x, b: x}, {b: x}, {b: x, c: []}]
  embedded:
    schema: {type: object, x-kubernetes-embedded-resource: true, properties: {data: {type: string}}}
    try:
    - {apiVersion: v1, kind: Pod}
    - {apiVersion: v1}
    - {apiVersion: "", kind: Pod}
    - {apiVersion: 1, kind: Pod}
    - {apiVersion: a/b/c, kind: Pod}
    - {apiVersion: v1, kind: a b}
    - {apiVersion: v1, kind: Pod, other: 1}
    - {apiVersion: v1, kind: Pod, metadata: {name: "A b"}}
    - {apiVersion: v1, kind: Pod, metadata: {name: a/b}}
    - {apiVersion: v1, kind: Pod, metadata: {name: ".."}}
    - {apiVersion: v1, kind: Pod, metadata: {nmae: a}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: A}}
    - {apiVersion: v1, kind: Pod, metadata: {generation: -1}}
    - {apiVersion: v1, kind: Pod, metadata: {labels: {a: "b c"}}}
    - {apiVersion: v1, kind: Pod, metadata: 1}
  date-time:
    schema: {type: string, format: date-time}
    try: ["2020-01-01T00:00:00Z", "2020-01-01t00:00:00z", "2020-01-01T00:00:00+99:99", "2020-01-01T00:00:60Z", "2020-02-30T00:00:00Z", "2020-01-01T24:00:00Z",
      "2020-01-01T00:00:00", "2020-01-01", "", "2020-01-01T00:00:00.123456789012Z", "2020-01-01T00:00:00,5Z", "2020-01-01 00:00:00Z", "2020-01-01T00:00:00Zt", 5]
  date: {schema: {type: string, format: date}, try: ["2020-02-29", "2021-02-29", "0000-01-01", "2020-1-1", "+2020-01-01", ""]}
  duration: {schema: {type: string, format: duration}, try: [1h, 1d, "10", "0", 1.5h, -1h30m, 3 days, 2 Weeks, PT1H, P1Y, 1x, 1µs, .5s, "", 99999999999999999999s, 1 hr, 1 hrs]}
  byte: {schema: {type: string, format: byte}, try: [aGk=, aGk, "", aGVs, a===, aA==, "a-_b", "aGk=\n", a=bc]}
  uri:
    schema: {type: string, format: uri}
    try: ["https://example.com/a b", /a, a/b, "", "*", "mailto:a", "a:", ":a", "http://a b/", "http://a:b/", "http://a:/", "http://[::1]:80/", "http://[::1/", "http://[x]/",
      "http://a/%zz", "http://a/?%zz", "http://u:p@a/", "http://u u@a/", "//a", "http://é/", "http://%41/", "http://a#b", "http://a/#b", "http:///a", "http://a/\t", "1a://b", "http://a:1:2/", "http://a[b/"]
  email:
    schema: {type: string, format: email}
    try: [a@b, a.b+c@example.com, a, a@, "@b", a..b@c, a@b., "A B <a@b>", "<a@b>", '"a b"@c', "a b@c", é@é, "a@b (c)", "a@b, c@d", "a@[10.0.0.1]", " a@b "]
  hostname: {schema: {type: string, format: hostname}, try: [a, a-b, ab-c, a-, -a, a.com, a.b, a.com., a-b.c-d.com, a-.com, a_b.com, "1.2.3.4", "1.com", é.fr, "", a..com, a.c0m]}
  ipv4: {schema: {type: string, format: ipv4}, try: [1.2.3.4, 01.2.3.004, "1.2.3", 256.1.1.1, "::1", "::ffff:1.2.3.4", 1.2.3.4/8, ""]}
  ipv6: {schema: {type: string, format: ipv6}, try: ["::", "::1", "1::", "1:2:3:4:5:6:7:8", "1:2:3:4:5:6:7::", "1:2:3:4::5:6:7:8", "1::2::3", "::1.2.3.4", "::01.2.3.4", "fe80::1%eth0", "00001::", 1.2.3.4, ":1", "g::"]}
  cidr: {schema: {type: string, format: cidr}, try: [10.0.0.1/8, 10.0.0.0/33, 010.0.0.0/08, "::/0", "::/129", 10.0.0.0, 10.0.0.0/]}
  mac: {schema: {type: string, format: mac}, try: ["00:00:5e:00:53:01", 00-00-5E-00-53-01, 0000.5e00.5301, "00:00:5e:00:53", "00:00-5e:00:53:01", "02:00:5e:10:00:00:00:01", 00005e005301]}
  uuid: {schema: {type: string, format: uuid}, try: [&v4 123e4567-e89b-42d3-a456-426614174000, 123E4567E89B12D3A456426614174000, 123e4567]}
  uuid3: {schema: {type: string, format: uuid3}, try: [*v4, 123e4567-e89b-32d3-0456-426614174000]}
  uuid4: {schema: {type: string, format: uuid4}, try: [*v4, 123e4567-e89b-42d3-0456-426614174000]}
  uuid5: {schema: {type: string, format: uuid5}, try: [*v4, 123e4567-e89b-52d3-8456-426614174000]}
  bsonobjectid: {schema: {type: string, format: bsonobjectid}, try: [507f1f77bcf86cd799439011, 507f]}
  isbn: {schema: {type: string, format: isbn}, try: ["0321751043", "0321751044", 978-0321751041, 978-0321751042, 080442957X]}
  creditcard: {schema: {type: string, format: creditcard}, try: [4111 1111 1111 1111, 4111 1111 1111 1112, "0"]}
  ssn: {schema: {type: string, format: ssn}, try: [111-11-1111, "111111111"]}
  hexcolor: {schema: {type: string, format: hexcolor}, try: ["#fff", FFFFFF, "#ffff"]}
  rgbcolor: {schema: {type: string, format: rgbcolor}, try: ["rgb(0, 10,255)", "rgb(0,0,256)", "rgb(00,0,0)"]}
  shortName: {schema: {type: string, format: k8s-short-name}, try: [a-1, a.b, A]}
  longName: {schema: {type: string, format: k8s-long-name}, try: [a.b, A, a..b]}
  unknownFormat: {schema: {type: string, format: colour}, try: [a, []]}

differences:
  hugeMaximum: {schema: {type: integer, maximum: 9223372036854775807}, value: 1, serverTakes: false}
  listInFormatString:
    schema: {type: string, x-kubernetes-validations: [{rule: "'%s'.format([[self]]) == '[a]'"}]}
    value: a
    serverTakes: false
  listForFormat: {schema: {type: string, format: date-time}, value: [a], serverTakes: true}
  objectUnderOpenObject: {schema: {type: object, additionalProperties: true}, value: {a: {b: 1}}, serverTakes: false}
  scalarForTypelessObject:
    schema: {x-kubernetes-preserve-unknown-fields: true, properties: {a: {type: string}}}
    value: 1
    serverTakes: true

# X60 and X256K stand for that many letters.
metadata:
- {}
- null
- []
- {name: a.b-c}
- {name: A}
- {name: a_b}
- {name: a.}
- {name: a.-b}
- {name: 5}
- {name: X60X60X60X60abcdefghijklm}
- {name: X60X60X60X60abcdefghijklmn}
- {name: "", generateName: a}
- {generateName: a-}
- {generateName: a.}
- {generateName: A-}
- {generateName: a_-}
- {generateName: "-"}
- {generateName: X60X60-}
- {name: a, generateName: A_b}
- {name: a, namespace: default}
- {name: a, nmae: a}
- {name: a, labels: null, annotations: null, creationTimestamp: null}
- {name: a, labels: {a: null}}
- {name: a, labels: {a: ""}}
- {name: a, labels: {a: 1}}
- {name: a, labels: [a]}
- {name: a, labels: {a: "{{b}}"}}
- {name: a, labels: {a: X60abc}}
- {name: a, labels: {a: X60abcd}}
- {name: a, labels: {example.com/A_b.c: A_b.c}}
- {name: a, labels: {Example.com/a: b}}
- {name: a, labels: {/a: b}}
- {name: a, labels: {a/: b}}
- {name: a, labels: {a/b/c: b}}
- {name: a, labels: {"": b}}
- {name: a, labels: {X60abcd: b}}
- {name: a, annotations: {Example.com/a: "{{b}} c"}}
- {name: a, annotations: {"a b": c}}
- {name: a, annotations: {a: true}}
- {name: a, annotations: {a: X256K}}
- {name: a, finalizers: [a, example.com/b]}
- {name: a, finalizers: ["a b"]}
- {name: a, finalizers: [orphan, foregroundDeletion]}
- {name: a, creationTimestamp: "2020-01-01T00:00:00Z"}
- {name: a, creationTimestamp: "2020-01-01"}
- {name: a, generation: -1, uid: x}
- {name: a, generation: "1"}
- {name: a, ownerReferences: [{apiVersion: v1, kind: Pod, name: a, uid: b, controller: true}]}
- {name: a, ownerReferences: [{apiVersion: v1, kind: Pod, name: a}]}
- {name: a, ownerReferences: [{apiVersion: a/, kind: Pod, name: a, uid: b}]}
- {name: a, ownerReferences: [{apiVersion: v1, kind: Event, name: a, uid: b}]}
- {name: a, ownerReferences: [{apiVersion: v1, kind: Pod, name: a, uid: b, other: 1}]}
- {name: a, ownerReferences: [{apiVersion: v1, kind: Pod, name: a, uid: b, controller: true}, {apiVersion: v1, kind: Pod, name: c, uid: d, controller: true}]}
- {name: a, managedFields: [{time: yesterday}]}
- {name: true}
- {name: a, managedFields: [{manager: a, operation: Update, apiVersion: example.com/v1, fieldsType: FieldsV1, fieldsV1: {"f:spec": {}}}]}

subresources:
  version:
    subresources: {status: {}, scale: {specReplicasPath: .spec.size, statusReplicasPath: .status.size}}
    schema:
      openAPIV3Schema:
        type: object
        x-kubernetes-validations: [{rule: "!has(self.status) && self.metadata.name.startsWith('a')"}]
        properties:
          metadata: {type: object, properties: {name: {type: string, maxLength: 8}}}
          spec: {type: object, x-kubernetes-preserve-unknown-fields: true}
          status: {type: object, default: {}, properties: {size: {type: integer}}}
  try:
  - spec: {size: 0}
  - spec: {size: -1}
  - spec: {size: 2147483648}
  - spec: {size: "1"}
  - spec: {size: null}
  - status: {size: many}
  - status: {other: 1}
  - other: 1
  - metadata: {name: b}
  - metadata: {name: abcdefghi}
  - metadata: {generateName: ab-}
  - metadata: {generateName: abc-}
  - metadata: {name: a, labels: {a: b}}

# Pairs of the stored value and the new one.
updates:
  immutable:
    schema: {type: string, x-kubernetes-validations: [{rule: self == oldSelf}]}
    try: [[a, a], [a, b], [null, b], [a, null]]
  growing:
    schema: {type: integer, x-kubernetes-validations: [{rule: self > oldSelf}]}
    try: [[1, 2], [1, 1]]
  optional:
    schema: {type: integer, x-kubernetes-validations: [{rule: self >= oldSelf.orValue(5), optionalOldSelf: true}]}
    try: [[null, 4], [null, 5], [1, 2], [2, 1]]
  ratcheted:
    schema:
      type: object
      required: [c]
      properties: {a: {type: string, maxLength: 1}, b: {type: integer, x-kubernetes-validations: [{rule: self > 0}]}, c: {type: string}}
    try:
    - [{a: long, c: x}, {a: long, c: z}]
    - [{a: long, c: x}, {a: longer, c: x}]
    - [{b: 0, c: x}, {b: 0, c: z}]
    - [{b: 0, c: x}, {b: -1, c: x}]
    - [{a: x}, {a: x}]
    - [{a: x}, {a: z}]
  undeclared:
    schema: {type: object, required: [a], x-kubernetes-preserve-unknown-fields: true, properties: {a: {type: string}, b: {type: string}}}
    try: [[{b: x}, {b: x}], [{z: x}, {z: x}]]
  undeclaredBelowRule:
    schema: {type: object, x-kubernetes-validations: [{rule: has(self.a)}], properties: {a: {type: string}, b: {x-kubernetes-preserve-unknown-fields: true}}}
    try: [[{b: 1}, {b: 1}], [{b: [{z: 1}]}, {b: [{z: 1}]}], [{b: {z: 1}}, {b: {z: 1}}]]
  failingRule:
    schema: {type: object, properties: {a: {type: integer}}, x-kubernetes-validations: [{rule: self.a > 0}]}
    try: [[{}, {}], [{a: 0}, {a: 0}]]
  reordered:
    schema:
      type: array
      maxItems: 1
      x-kubernetes-list-type: map
      x-kubernetes-list-map-keys: [k]
      items: {type: object, required: [k], properties: {k: {type: string}}}
    try: [[[{k: a}, {k: b}], [{k: b}, {k: a}]], [[{k: a}, {k: b}], [{k: a}, {k: c}]]]
  plainList:
    schema: {type: array, items: {type: integer, minimum: 1}}
    try: [[[0], [0]], [[0], [0, 1]]]
  set:
    schema: {type: array, x-kubernetes-list-type: set, items: {type: integer}}
    try: [[[1, 1], [1, 1, 2, 2]], [[1], [1, 1]]]
  frozenSet:
    schema: {type: array, x-kubernetes-list-type: set, items: {type: integer}, x-kubernetes-validations: [{rule: self == oldSelf}]}
    try: [[[1, 2], [2, 1]], [[1, 2], [1, 3]]]
  keyed:
    schema:
      type: array
      maxItems: 9
      x-kubernetes-list-type: map
      x-kubernetes-list-map-keys: [k]
      items:
        type: object
        required: [k]
        properties: {k: {type: string}, v: {type: integer, minimum: 1, x-kubernetes-validations: [{rule: self == oldSelf}]}}
    try:
    - [[{k: a, v: 0}], [{k: b, v: 1}, {k: a, v: 0}]]
    - [[{k: a, v: 1}], [{k: b, v: 1}, {k: a, v: 2}]]
    - [[{k: a, v: 0}], [{k: b, v: 0}]]
  map:
    schema: {type: object, additionalProperties: {type: integer, x-kubernetes-validations: [{rule: self == oldSelf}]}}
    try: [[{a: 1}, {a: 1, b: 2}], [{a: 1}, {a: 2}]]

# Each follows "spec: ".
yaml:
- "[y, Y, yes, Yes, YES, yEs, n, N, no, No, on, On, ON, oN, off, True, TRUE, tRue, ~, null, Null, NULL, nUll]"
- "[0777, 0o17, 0O17, 089, 0x1F, 0X1f, -0x1F, +0x1F, 0b11, -0b11, 1_000, 1__0, _1, 1_, 0_7, 00, -0, +1, 0x, 0b2, 0o8, +, -a]"
- "[1e3, 1E+3, 1.0, 1.10, .5, -.5, 1., 1.e2, 1e, 1e400, 1e-400, ., .e1, .5_0, ._5, 1_0.5, 0x1p2, 1.2.3, 0.1e-7, -0.0, inf, nan, .Infinity]"
- "[9223372036854775807, 9223372036854775808, -9223372036854775808, -9223372036854775809, 18446744073709551616, 0xFFFFFFFFFFFFFFFF, 0x1FFFFFFFFFFFFFFFF, 1e18, 1e21, 123456789012345678.0]"
- "\n- 1:30\n- 2020-01-01\n- 2020-01-01T00:00:00Z\n- =\n- <<\n- a: b\n- a:b\n- a#b\n- a #b\n- ?a\n- :a\n- -a"
- "{on: a, n: b, 010: c, 1.50: d, 1e3: e, 0x10: f, 2020-01-01: g, 1e-7: h, 0.123456789: i, '<<': j}"
- "{1e7: a}"
- "{1.0: a}"
- "{a: 1, a: 2}"
- "[&x {j: 1, k: 1}, &z {j: 3}, {j: 2, <<: *x}, {<<: *x, j: 2}, {<<: [*z, *x]}, {<<: {a: 1}}, &s a, {*s : 1}, &s b, *s]"
- "[!!str 5, !!int '5', !!float 1, !!bool yes, !!null '', !!binary aGk=, !other 5, ! 5, !!map {}, !other [1], !!timestamp 2020-01-01]"
- "\n  a: \"one\ntwo\"\n  b: 'one\n\n two'\n  c: one\n    two"
- "\n  a: |\n    x\n\n  b: |-\n    x\n     y\n  c: |+\n    x\n\n  d: >\n    x\n    y\n\n    z\n  e: |2\n     x\n  f: |\n    x\t\n    \ty"
- "\r\n  a: |\r\n    x\r\n    y\r\n  b: \"x\r\n    y\""
- "\n  a:\t1\t\n  b: x\ty\t# c\n  c:\t\n    d: [\n\t1,\t2]\n  e: \"x\"\t# c"
- '"\0\a\b\t\n\v\f\r\e\ \"\\\N\_\L\P\x41\u00e9\U0001F600"'
- '"\/"'
- "\"a\\\n  b\""
- "[😀, é, \"\u00a0\"]"
- "[http://a.b:80/c?d=e, a:b, {a:b}, {\"a\":1}, {a, b}, [a: 1], [a,]]"
- "[a?b]"
- "[a?]"
- "[:a]"
- "\n  ? a\n  : b"
- "\n  a: &a.b 1"
- "\n  a: &a-b_1 1\n  b: *a-b_1"
- "a\n..."
- "a\n\t\nb: 1"
- "\n  a: 1\n\t# c\n  b: 2"
- "\n  a: [1]\n  \t\n  b: 2"
- "\n-\ta"
- "\"a\"#b"
- ".inf"
- ".nan"
- "{~: a}"
- "{{x}}"
- "{{x}}-a"
- "*nothing"
- "&a [*a]"
- "{<<: 1}"
- "!!int a"
- "!!binary '%'"
- "\n\ta: 1"
- "a: b"
- "\"open"
- "@a"
- "%a"
- "\"\\q\""
- "\"\\ud83d\\ude00\""
- "a\x01"
- "a\n--- b"

yamlDifferences:
- "{a:}"
- "\"a\\\tb\""
- "\"\\'\""
- "|#c\n  a"
- "|\t\n  a"
