rule_files: [../../resources/examples/prometheus-rules.yaml]
tests:
  - interval: 1m
    input_series:
      - {series: 'carillon_admin_leader{instance="a"}', values: 1x5 0x10}
      - {series: 'carillon_admin_leader{instance="b"}', values: 0x15}
      - {series: 'carillon_admin_fires_total{instance="a",outcome="missed"}', values: 0x10 3x5}
      - {series: 'carillon_admin_lateness_seconds_bucket{le="0.1"}', values: 0+10x15}
      - {series: 'carillon_admin_lateness_seconds_bucket{le="5"}', values: 0+100x15}
      - {series: 'carillon_admin_lateness_seconds_bucket{le="+Inf"}', values: 0+100x15}
    promql_expr_test:
      - {eval_time: 4m, expr: 'ALERTS{alertstate="firing"}', exp_samples: []}
      - eval_time: 14m
        expr: count by (alertname) (ALERTS{alertstate="firing"})
        exp_samples:
          - {labels: '{alertname="CarillonHasNoLeader"}', value: 1}
          - {labels: '{alertname="CarillonMissesFires"}', value: 1}
          - {labels: '{alertname="CarillonFiresLate"}', value: 1}
