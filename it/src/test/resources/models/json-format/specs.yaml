accept:
- {day: 04.03.2031, slots: ["2031-03-04T05:06"], millis: 1930000000000, level: 1}
- {big: "9223372036854775807", amount: "1.50", flag: "true", tags: one}
- {big: 5, amount: 1.5, flag: true, tags: [one, two]}
reject:
- {day: "2031-03-04"}
- {slots: ["2031-03-04T05:06:07"]}
- {millis: soon}
- {big: "9223372036854775808"}
- {amount: much}
- {flag: maybe}
- {level: 2}
- {tags: {a: b}}
- {tags: [[a]]}
