# What the rules of rules.txt see as self.
schema:
  type: object
  properties:
    s: &text {type: string, maxLength: 20}
    absent: *text
    defaulted: {type: string, default: d}
    nothing: {type: string, maxLength: 20, nullable: true}
    mode: {type: string, enum: [fast, very-slow-and-careful]}
    i: {type: integer}
    d: {type: number}
    b: {type: boolean}
    port: {x-kubernetes-int-or-string: true}
    share: {x-kubernetes-int-or-string: true, maxLength: 20}
    time: {type: string, format: date-time}
    day: {type: string, format: date}
    wait: {type: string, format: duration}
    data: {type: string, format: byte, maxLength: 20}
    ints: {type: array, maxItems: 9, items: {type: integer}}
    texts: {type: array, maxItems: 9, items: *text}
    set: {type: array, maxItems: 9, x-kubernetes-list-type: set, items: *text}
    lists:
      type: array
      maxItems: 9
      items:
        type: array
        maxItems: 9
        x-kubernetes-list-type: map
        x-kubernetes-list-map-keys: [k]
        items: {type: object, required: [k], properties: {k: *text, v: {type: integer}}}
    map: {type: object, maxProperties: 9, additionalProperties: *text}
    object: &object {type: object, required: [name], properties: {name: *text}}
    twin: *object
    free: {type: object, x-kubernetes-preserve-unknown-fields: true}
    any: {x-kubernetes-preserve-unknown-fields: true}
    pod: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
    namespace: *text
    a-b.c/d__e: *text
value:
  s: Hello, wörld
  nothing: null
  mode: fast
  i: 3
  d: 2
  b: true
  port: 80
  share: 50%
  time: "2020-02-03T04:05:06.5+01:00"
  day: "2020-02-03"
  wait: 1d
  data: aGk=
  ints: [1, 2, 2]
  texts: [b, a]
  set: [b, a]
  lists: [[{k: a, v: 1}, {k: b, v: 2}], [{k: b, v: 2}, {k: a, v: 1}], [{k: a, v: 9}]]
  map: {a: x, b-c: z}
  object: {name: o}
  twin: {name: o}
  free: {a: 1}
  any: 1
  pod: {apiVersion: v1, kind: Pod, metadata: {name: p}}
  namespace: ns
  a-b.c/d__e: x
