accept:
- {filled: [a], size: 3, owner: a, kebab: {max-age: 1, cacheSize: 1}, trimmed: {max-age: 1}}
- {partial: {kept: a}, aliased: {address: ab}}
- {aliased: {server: ab}, generated: {ready: true}}
reject:
- {hidden: a}
- {shared: a}
- {passing: a}
- {computed: a}
- {secret: a}
- {size: 4}
- {kebab: {maxAge: 1}}
- {kebab: {max-age: 0}}
- {kebab: {note: a}}
- {trimmed: {cacheSize: 1}}
- {partial: {dropped: a}}
- {generated: {}}
- {aliased: {}}
- {aliased: {host: a}}
- {aliased: {host: ab, address: cd}}
