#include "showcase.h"

#include "historywriter.h"

#include <random>

namespace carillon {

namespace {

const QByteArray invoiceSync = R"yaml(
groups:
- {name: billing, title: Invoices and payments}
- {name: search, title: 搜索与推荐}
jobs:
- name: invoice-sync
  group: billing
  title: Sync invoices with the ledger
  owner: payments
  schedule: {cron: "0 0/15 * * * ?", zone: Europe/Berlin}
  param: eu
  env: {BATCH: "500"}
  route: round-robin
  timeout: 10m
  retries: 2
  script:
    source: |
      set -euo pipefail
      region=$1

      # The ledger takes at most $BATCH invoices a call.
      printf '\033[1mSyncing invoices for %s\033[0m\n' "$region"
      for page in $(seq 1 @PAGES@); do
          printf '%s \033[32mINFO\033[0m  page %d: %d invoices\n' "$(date +%T)" "$page" "$BATCH"
          ((page % 7 != 0)) || printf '%s \033[33mWARN\033[0m  upstream timeout after 30 s, trying again\n' "$(date +%T)"
      done
      for percent in 10 35 62; do printf '\rReconciling: %d%%' "$percent"; done
      sleep 600
)yaml";

const QByteArray bankFlow = R"yaml(
calendars:
- {name: bank-days, holidays: [2027-12-24, 2027-12-25, 2027-12-26, 2028-01-01]}
jobs:
- {name: bank-fetch, group: billing, labels: [bank], schedule: {cron: "0 0 6 * * ?", zone: Europe/Berlin},
   calendar: {name: bank-days}, paramTemplate: true, param: "{{due-1d:yyyy-MM-dd}}", script: {source: "true"}}
- {name: bank-import, group: billing, labels: [bank], after: {jobs: [bank-fetch]}, script: {source: exit 3}}
- {name: bank-rates, group: billing, labels: [bank], after: {jobs: [bank-fetch]}, script: {source: sleep 900}}
- {name: bank-settle, group: billing, labels: [bank], after: {jobs: [bank-import, bank-rates]}, handler: settle}
- {name: bank-undo, group: billing, after: {jobs: [bank-import], on: failure}, script: {source: "true"}}
)yaml";

QByteArray otherJobs()
{
    const std::vector<std::pair<QByteArray, QByteArrayList>> groups{
        {"billing", {"dunning", "ledger-close", "payout", "tax-report", "refund-check", "fx-rates", "card-expiry"}},
        {"search", {"reindex", "synonyms", "ranking-model", "query-stats", "sitemap"}},
        {"reports", {"daily-sales", "churn", "cohorts", "stock-levels", "board-pack"}},
        {"media", {"thumbnails", "transcode", "cdn-purge", "orphan-files"}},
        {"legacy", {"crm-export"}}};
    const QByteArrayList regions{"eu", "us", "apac", "uk", "br", "jp", "in", "ca", "au", "mx", "za", "kr", "ch", "no"};
    const QByteArrayList schedules{"{cron: '0 0 0 * * ?', zone: UTC}",
                                   "{cron: '0 30 2 * * ?', zone: Europe/Berlin}",
                                   "{every: 20m}",
                                   "{cron: '0 0/30 9-17 ? * MON-FRI', zone: UTC}",
                                   "{cron: '0 5 * * * ?', zone: UTC}",
                                   "{cron: '0 0 6 L * ?', zone: UTC}",
                                   "{cron: '0 40 0/4 * * ?', zone: UTC}",
                                   "{cron: '0 0 0 * * ?', zone: UTC}",
                                   "{every: 7m}"};
    const QByteArrayList owners{"payments", "data", "platform", "growth", "support"};
    QByteArray file = "jobs:\n";
    for (qsizetype number = 0; const auto &[group, tasks] : groups) {
        for (const QByteArray &task : tasks) {
            for (const QByteArray &region : group == "legacy" ? regions.first(2) : regions) {
                QByteArray title = QByteArray(task).replace('-', ' ') + " (" + region.toUpper() + ')';
                title = group == "search" && number % 2 == 0 ? "每日索引更新 " + region.toUpper()
                                                             : title.left(1).toUpper() + title.sliced(1);
                file += "- {name: " + task + '-' + region + ", group: " + group + ", title: " + title + ", owner: "
                    + owners[number / 9 % owners.size()] + ", schedule: " + schedules[number * 4 % schedules.size()]
                    + (number % 17 == 5 ? ", enabled: false" : ", enabled: true")
                    + (number % 3 == 0 ? ", handler: commandJobHandler, param: sleep 2}\n"
                                       : ", script: {source: sleep 400}}\n");
                ++number;
            }
        }
    }
    return file;
}

Run pastRun(Instant due, Instant now, const JobRecord &job, std::mt19937 &random)
{
    const bool isBroken = job.id.value % 37 == 1 && now - due < job.id.value * 2min + 1h;
    const bool isInOutage = job.group.value == 2 && now - due > 14h && now - due < 16h;
    if (job.revision->spec.group == "legacy")
        return {.due = due, .state = RunState::Missed, .reason = Reason::NoExecutor, .endedAt = due + 1min};
    Run run{.due = due,
            .state = RunState::Succeeded,
            .executor = u"http://10.0.%1.%2:9999/"_s.arg(job.group.value).arg(11 + random() % 3)};
    run.sentAt = due + Duration(3 + random() % (due.time_since_epoch() % 24h == 0ms ? 140 : 25));
    run.startedAt = *run.sentAt + 2ms;
    run.endedAt = std::min(*run.startedAt + Duration((job.id.value % 11 + 1) * (3000 + qint64(random() % 9000))), now);
    if (isBroken || (isInOutage && random() % 2 == 0) || random() % 120 == 0) {
        run.state = job.id.value % 5 == 0 ? RunState::TimedOut : RunState::Failed;
        run.message = run.state == RunState::Failed ? u"exit code 2"_s : QString();
    }
    return run;
}

void writePast(const DatabaseAddress &database)
{
    const Instant now = SystemClock().now() - 1min;
    const Instant start = std::chrono::floor<std::chrono::hours>(now) - 72h;
    HistoryWriter history(database);
    std::multimap<Instant, size_t> fires;
    for (size_t index = 0; index < history.jobs().size(); ++index) {
        const Schedule &schedule = history.jobs()[index].revision->spec.schedule;
        const Instant anchor = start + qint64(index) * 37s;
        for (auto due = nextDue(schedule, anchor, start); history.jobs()[index].enabled && due && *due < now;
             due = nextDue(schedule, anchor, *due))
            fires.emplace(*due, index);
    }
    std::mt19937 random(1);
    for (const auto &[due, index] : fires)
        history.add(index, pastRun(due, now, history.jobs()[index], random));
    history.finish();
}

} // namespace

void fillWithShowcase(Deployment &site, const WebhookReceiver &chat)
{
    for (const char *pages : {"12", "40"})
        site.ok({"apply", "-", "--note", u"Fetch %1 pages"_s.arg(QLatin1StringView(pages))},
                QByteArray(invoiceSync).replace("@PAGES@", pages));
    site.apply(otherJobs());
    site.apply(bankFlow);
    site.admin().stop();
    writePast({.name = site.path("admin/carillon.sqlite")});
    site.startAdmin();

    const QStringList quick{"--stop-timeout", "1s", "--kill-grace", "1s"};
    const Variables billing{
        {"CARILLON_EXECUTOR_TOKEN", QString::fromLatin1(site.ok({"group-token", "set", "billing"}).trimmed())}};
    site.ok({"secret", "set", "billing", "LEDGER_API_KEY"}, "not-a-real-key");
    for (int count = 0; count < 2; ++count)
        site.addExecutor("billing", quick, billing);
    for (const char *group : {"search", "reports", "media"})
        site.addExecutor(QString::fromLatin1(group), quick);
    site.ok({"drain", "media", site.addExecutor("media", quick).address});
    site.addExecutor("search", quick).process->stop();

    site.ok({"channel", "add", "operations", "slack", "--all-groups"}, chat.url("slack").toLatin1());
    site.ok({"channel", "add", "reports", "feishu", "--group", "reports", "--language", "zh_CN"},
            chat.url("moved").toLatin1());
    site.ok({"silence", "--group", "media", "--for", "4h", "--reason", "Replacing the disks"});

    site.ok({"freeze", "--group", "legacy", "--for", "6h", "--reason", "Upgrading the CRM"});
    site.ok({"backfill", "billing/bank-fetch", "--from", "14d", "--to", "2d", "--yes", "--wait"});

    site.addUser("on-call", {"billing=operator", "search=operator", "reports=operator", "media=operator"});
    site.addUser("data-team", {"reports=editor", "search=editor", "billing=viewer"});
    site.ok({"token", "create", "deploy", "--user", "data-team", "--group", "reports"});
    site.ok({"apply", "-", "--note", "Allow more time"},
            QByteArray(invoiceSync).replace("@PAGES@", "60").replace("10m", "20m"));
    for (const char *job : {"billing/bank-fetch", "media/transcode-us", "reports/churn-eu", "search/reindex-eu",
                            "search/reindex-us", "billing/invoice-sync"})
        site.startRun(QString::fromLatin1(job));
}

} // namespace carillon
