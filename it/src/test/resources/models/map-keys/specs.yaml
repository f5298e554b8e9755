accept:
- {byTier: {gold: 1, SILVER: 2}, byPort: {"80": a, "-1": b}, bySerial: {"9000000000": true}}
- {byId: {123e4567-e89b-12d3-a456-426614174000: a}, byFlag: {"true": a}, byName: {a: 1}}
- {byDay: {"2031-03-04": a}, byWeight: {"0.5": a}}
reject:
- {byTier: {GOLD: 1}}
- {byTier: {gold: a}}
- {byPort: {http: a}}
- {byPort: {"2147483648": a}}
- {bySerial: {"1.5": true}}
- {byId: {a: a}}
- {byFlag: {maybe: a}}
- {byDay: {"2031-02-30": a}}
- {byWeight: {heavy: a}}
- {byName: {A: 1}}
- {byName: {a: 0}}
