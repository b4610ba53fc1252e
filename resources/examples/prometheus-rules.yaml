# Alert rules for what Carillon's own alarms cannot tell, or tell only while it is well.
groups:
  - name: carillon
    rules:
      - alert: CarillonHasNoLeader
        expr: absent(carillon_admin_leader == 1)
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "No admin leads, so nothing fires and no alarm is sent."}

      - alert: CarillonCannotReachItsDatabase
        expr: carillon_admin_database_up == 0
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "{{ $labels.instance }} cannot reach the database."}

      - alert: CarillonMissesFires
        expr: sum(increase(carillon_admin_fires_total{outcome="missed"}[10m])) > 0
        labels: {severity: warning}
        annotations: {summary: "Due times were missed; see carillon runs --state missed."}

      - alert: CarillonFiresLate
        expr: histogram_quantile(0.99, sum by (le) (rate(carillon_admin_lateness_seconds_bucket[5m]))) > 1
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "More than one fire in a hundred goes out over a second late."}

      - alert: CarillonDatabaseIsSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(carillon_admin_commit_seconds_bucket[5m]))) > 0.5
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Commits take over half a second."}

      - alert: CarillonRunsHaveNoExecutor
        expr: sum(carillon_admin_waiting_runs{reason="no-executor"}) > 0
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "Runs wait for a group that has no executor."}

      - alert: CarillonAlarmsAreNotDelivered
        expr: sum(increase(carillon_admin_alarm_failures_total[15m])) > 0 and sum(carillon_admin_waiting_alarms) > 0
        for: 15m
        labels: {severity: critical}
        annotations: {summary: "A channel keeps refusing alarms; see carillon alarms --state pending."}

      - alert: CarillonExecutorIsCutOff
        expr: carillon_executor_registered == 0 or min_over_time(carillon_executor_unreported_results[5m]) > 100
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.instance }} does not get through to an admin."}
