accept:
- {figures: [{is: Circle, radius: 1.5}, {is: box}]}
reject:
- {figures: [{is: Rectangle}]}
- {figures: [{is: Circle}]}
- {figures: [{is: box}, {is: box}]}
