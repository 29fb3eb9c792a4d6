title: Roles
label: Your role
kind: tents
each: role
