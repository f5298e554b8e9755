accept:
- {inherited: [1], number: {value: 1}, nested: {value: [{value: a}]}, items: [{id: a}]}
- {names: [ab], scores: {a: true}}
reject:
- {inherited: [32768]}
- {number: {value: 0}}
- {number: {value: a}}
- {nested: {value: [{value: 1}]}}
- {items: [{}]}
- {names: [abc]}
- {scores: {a: 1}}
