accept:
- {wrapped: [{cat: {lives: 9}}, {Zoo$Dog: {barks: true}}], deduced: {name: a, barks: true}}
- {tagged: {"@type": cat, lives: 1}, byClass: {"@c": .Zoo$Cat}, cat: {lives: 1}}
- {cage: {species: cat, animal: {lives: 1}}}
- {cage: {}}
reject:
- {wrapped: [{}]}
- {wrapped: [{cat: {}, Zoo$Dog: {}}]}
- {wrapped: [{cat: {barks: true}}]}
- {deduced: {name: a}}
- {deduced: {lives: 1, barks: true}}
- {deduced: {lives: 10}}
- {tagged: {lives: 1}}
- {byClass: {"@c": java.lang.String}}
- {cage: {animal: {lives: 1}}}
- {cage: {species: cat}}
- {cage: {species: fish, animal: {}}}
- {cage: {species: cat, animal: {barks: true}}}
