accept:
- {renamed: dark-red, numbered: 410, created: fast, printed: "ON", several: ["ON", "OFF"]}
- {renamed: maroon, orNull: null}
- {renamed: BLUE, labelled: ro, orNull: "OFF"}
reject:
- {renamed: DARK_RED}
- {renamed: HIDDEN}
- {numbered: 404}
- {numbered: GONE}
- {created: quick}
- {labelled: READ_ONLY}
- {printed: is ON}
- {several: ["ON", "ON"]}
- {orNull: other}
