accept:
- {email: a@example.com, rate: 0.6, small: -99, agreed: true, debt: -1, groups: {a: [b]}}
- {pair: [long text, more], letter: B}
reject:
- {email: nobody}
- {rate: 0.5}
- {small: 100}
- {small: 1.5}
- {agreed: false}
- {debt: 0}
- {groups: {a: []}}
- {pair: [a, b, c]}
- {letter: ab}
