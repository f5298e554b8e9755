accept:
- {host: a, port: 1, remote_port: 2, labelled: {a: 1}}
- {host: a, sidecar: {mirror: true, name: a, image: b}}
reject:
- {remote_host: a}
- {host: a, local: {host: a}}
- {host: a, remote_port: 32768}
- {host: a, port: 1, socket: b}
- {host: a, remote_port: 1, remote_socket: b}
- {host: a, sidecar: {image: b}}
- {host: a, sidecar: {name: a, imagee: b}}
- {host: a, labelled: {a: b}}
