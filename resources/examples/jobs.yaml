# The jobs that "./dev run" loads on first use. Edit them, and load them again with "carillon apply".
x-defaults: &example
  group: examples
  owner: you

jobs:
  - <<: *example
    name: countdown
    title: Prints a line a second, so that there is a live log to follow
    schedule: {cron: "0/20 * * * * ?"}
    param: 10
    script:
      language: shell
      source: |
        echo "Run $CARILLON_RUN_ID, due at $CARILLON_DUE"
        for ((left = $1; left > 0; left--)); do
          echo "$left"
          sleep 1
        done
        echo "Done"

  - <<: *example
    name: disk-space
    title: Fails when the root file system is fuller than the parameter, in percent
    schedule: {every: 1m}
    param: 95
    children: [system-report]
    script:
      language: shell
      source: |
        df -h /
        used=$(df --output=pcent / | tr -dc 0-9)
        ((used <= $1))

  - <<: *example
    name: system-report
    title: Runs after each success of disk-space
    script:
      language: shell
      source: |
        echo "Load: $(cut -d' ' -f1-3 /proc/loadavg)"
        grep -E '^Mem(Total|Available)' /proc/meminfo

  - <<: *example
    name: flaky
    title: Fails twice and then succeeds, to show retries; run it by hand
    retries: 3
    backoff: 1s
    script:
      language: shell
      source: |
        echo "Attempt $CARILLON_ATTEMPT"
        ((CARILLON_ATTEMPT >= 3))

  - <<: *example
    name: weekday-morning
    title: A crontab line, with one late fire if the machine was off at the time
    schedule: {cron: "30 8 * * 1-5"}
    misfire: once
    handler: commandJobHandler
    param: date
