accept:
- {broker: {id: a, listener_ports: [1]}, held: {value: 1}, engine: {horse_power: 90}}
- {auth: {type: tls, later: 1}, parent: {child: {name: a}}}
- {children: {a: {children: {b: {auth: {type: token, secret: c}}}}}}
reject:
- {broker: {}}
- {broker: {id: a, ports: [1]}}
- {broker: {id: a, listener_ports: [0]}}
- {held: {value: 32768}}
- {engine: {horse_power: 32768}}
- {auth: {type: token}}
- {auth: {type: none}}
- {parent: {child: {parent: {}}}}
- {handle: {}}
