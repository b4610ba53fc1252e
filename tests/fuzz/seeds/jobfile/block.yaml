groups:
- {name: g, title: G, addresses: ["http://a:1/"]}
jobs:
- &first
  name: a
  group: g
  schedule: {cron: "0 30 2 * * ?", zone: Europe/Berlin}
  script:
    language: shell
    source: |
      echo "$1"
  env: {A: b}
  timeout: 10m
  retries: 3
- <<: *first
  name: b
  schedule: {at: 2027-03-14 07:00, zone: UTC}
  children: [a, g/c]
  emails: [a@example.org]
