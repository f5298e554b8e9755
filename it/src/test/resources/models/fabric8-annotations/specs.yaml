accept:
- {replicas: 1, colour: red, share: 0.5, described: 1, one: {a: b}, cleared: null}
- {node: {next: {name: a}}}
reject:
- {share: 0}
- {share: 0.6}
- {described: a}
- {omitted: a}
- {one: {}}
- {open: {name: [a]}}
- {node: {nome: a}}
- {node: {next: {next: {}}}}
