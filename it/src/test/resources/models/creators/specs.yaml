accept:
- {line: {qty: 9}, built: {name: ab}, sku: AB, port: 80, lines: [{qty: 1}], image: busybox}
- {image: {repository: busybox}, plain: {name: a}, named: {name: a}, all: [{name: a}], words: a b}
reject:
- {line: {}}
- {line: {qty: 10}}
- {line: {qty: 1, count: 1}}
- {line: {qty: 1, empty: true}}
- {built: {}}
- {built: {name: a}}
- {sku: ab}
- {sku: {text: AB}}
- {port: 32768}
- {lines: [{}]}
- {image: {}}
- {image: {repository: [a]}}
- {image: [a]}
- {named: {nome: a}}
- {all: [{nome: a}]}
- {words: [a]}
