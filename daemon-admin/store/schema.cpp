#include "schema.h"

namespace carillon {

namespace {

QStringList firstSchema()
{
    return {
        // One row. Every scheduling transaction updates it first, which orders them and fences out a former admin.
        // Every due time up to the position, in (due, job) order, is in the history.
        R"(CREATE TABLE control (
            id {id}, epoch BIGINT NOT NULL, last_change BIGINT NOT NULL,
            position_due BIGINT NOT NULL, position_job BIGINT NOT NULL,
            last_group BIGINT NOT NULL, last_job BIGINT NOT NULL, last_run BIGINT NOT NULL,
            last_user BIGINT NOT NULL, last_token BIGINT NOT NULL, last_audit BIGINT NOT NULL,
            last_channel BIGINT NOT NULL, last_silence BIGINT NOT NULL, last_alarm BIGINT NOT NULL,
            last_freeze BIGINT NOT NULL, last_backfill BIGINT NOT NULL) {table})",
        "INSERT INTO control VALUES (1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)",

        R"(CREATE TABLE changes (
            number {id}, epoch BIGINT NOT NULL, parts {text} NOT NULL,
            is_audited SMALLINT NOT NULL, changes_access SMALLINT NOT NULL) {table})",

        // These three are used on MySQL only. Safety rests on the epoch, so losing their rows costs no fire.
        "CREATE TABLE lease (id {id}, holder VARCHAR(64) NOT NULL, expires_at BIGINT NOT NULL) {table}",
        "INSERT INTO lease VALUES (1, '', 0)",
        R"(CREATE TABLE admins (
            id VARCHAR(64) NOT NULL PRIMARY KEY, name VARCHAR(255) NOT NULL, state SMALLINT NOT NULL,
            version VARCHAR(64) NOT NULL, started_at BIGINT NOT NULL, seen_at BIGINT NOT NULL,
            clock_offset BIGINT NOT NULL, problem {text} NOT NULL, key_fingerprint VARCHAR(64) NOT NULL,
            token_hashes VARCHAR(255) NOT NULL) {table})",
        R"(CREATE TABLE mail (
            recipient VARCHAR(64) NOT NULL, letter VARCHAR(32) NOT NULL, is_call SMALLINT NOT NULL, part INT NOT NULL,
            posted_at BIGINT NOT NULL, content {text} NOT NULL,
            PRIMARY KEY (recipient, letter, is_call, part)) {table})",

        R"(CREATE TABLE job_groups (
            id {id}, name VARCHAR(64) NOT NULL UNIQUE, version BIGINT NOT NULL, spec {text} NOT NULL,
            sealed_vault {text} NOT NULL) {table})",

        R"(CREATE TABLE executors (
            group_id BIGINT NOT NULL, address VARCHAR(255) NOT NULL,
            registered SMALLINT NOT NULL, drained SMALLINT NOT NULL, last_heartbeat BIGINT, details {text},
            token_fingerprint VARCHAR(64) NOT NULL, dialect SMALLINT, runtime SMALLINT,
            reported_down SMALLINT NOT NULL,
            PRIMARY KEY (group_id, address)) {table})",

        // A deleted job keeps its row, for its history. Its id then goes into deleted_as, which frees the name.
        // What lists filter and sort by is copied from the revision, with the case of its text folded.
        R"(CREATE TABLE jobs (
            id {id}, group_id BIGINT NOT NULL, name VARCHAR(128) NOT NULL, full_name VARCHAR(200) NOT NULL,
            search_text VARCHAR(720) NOT NULL, deleted_as BIGINT NOT NULL,
            revision INT NOT NULL, version BIGINT NOT NULL, enabled SMALLINT NOT NULL,
            accounted_until BIGINT NOT NULL, anchor BIGINT, trouble SMALLINT, trouble_since BIGINT,
            fired_elsewhere_until BIGINT, label VARCHAR(255) NOT NULL,
            owner VARCHAR(255) NOT NULL, handler VARCHAR(255) NOT NULL, timing {text},
            jitter_offset BIGINT NOT NULL, labels {text} NOT NULL,
            retention BIGINT NOT NULL, deadline BIGINT,
            alarmed_kinds INT, alarmed_at BIGINT, alarm_silenced SMALLINT, alarm_told SMALLINT) {table})",
        "CREATE UNIQUE INDEX jobs_by_name ON jobs (deleted_as, full_name)",

        R"(CREATE TABLE job_revisions (
            job_id BIGINT NOT NULL, revision INT NOT NULL, saved_at BIGINT NOT NULL, script_saved_at BIGINT NOT NULL,
            note VARCHAR(255), spec {text} NOT NULL,
            PRIMARY KEY (job_id, revision)) {table})",

        R"(CREATE TABLE runs (
            id {id}, bucket BIGINT NOT NULL, fire_id BIGINT NOT NULL, flow_id BIGINT, parent_id BIGINT,
            job_id BIGINT NOT NULL, group_id BIGINT NOT NULL, revision INT NOT NULL,
            cause SMALLINT NOT NULL, discriminator BIGINT NOT NULL,
            due BIGINT NOT NULL, last_due BIGINT, due_count BIGINT,
            shard INT NOT NULL, shards INT NOT NULL, attempt INT NOT NULL, param {text}, chosen_executor VARCHAR(255),
            state SMALLINT NOT NULL, reason SMALLINT, wait_until BIGINT, kill_reason SMALLINT, outcome SMALLINT,
            executor VARCHAR(255), executor_start VARCHAR(64), sent_at BIGINT, started_at BIGINT, ended_at BIGINT,
            progress SMALLINT, message {text}, result {text},
            waited_for SMALLINT, freeze_id BIGINT, detail VARCHAR(255), parents {text}) {table})",
        "CREATE UNIQUE INDEX runs_once ON runs (due, job_id, cause, discriminator, shard, attempt)",
        // The bucket, a stretch of ids, keeps inserts within a few pages however many jobs there are.
        "CREATE INDEX runs_by_job ON runs (bucket, job_id)",
        "CREATE INDEX runs_by_state ON runs (state, group_id, cause)",

        R"(CREATE TABLE run_totals (
            span INT NOT NULL, start BIGINT NOT NULL, group_id BIGINT NOT NULL, state SMALLINT NOT NULL,
            cause SMALLINT NOT NULL, total BIGINT NOT NULL, sent BIGINT NOT NULL, delay BIGINT NOT NULL,
            longest_delay BIGINT NOT NULL, first_run BIGINT NOT NULL, last_run BIGINT NOT NULL,
            PRIMARY KEY (span, start, group_id, state, cause)) {keyed table})",

        R"(CREATE TABLE action_keys (
            action_key VARCHAR(255) NOT NULL PRIMARY KEY, run_id BIGINT NOT NULL, used_at BIGINT NOT NULL) {table})",
        "CREATE INDEX action_keys_by_age ON action_keys (used_at)",

        R"(CREATE TABLE users (
            id {id}, name VARCHAR(64) NOT NULL, version BIGINT NOT NULL, roles {text} NOT NULL,
            password_hash VARCHAR(255) NOT NULL) {table})",

        R"(CREATE TABLE tokens (
            id {id}, user_id BIGINT NOT NULL, token_hash VARCHAR(64) NOT NULL, name VARCHAR(64) NOT NULL,
            is_sign_in SMALLINT NOT NULL, scope {text} NOT NULL, created_at BIGINT NOT NULL,
            created_from VARCHAR(255) NOT NULL, expires_at BIGINT, last_used_at BIGINT) {table})",

        R"(CREATE TABLE audit (
            id {id}, at BIGINT NOT NULL, user_name VARCHAR(64) NOT NULL, token_name VARCHAR(64) NOT NULL,
            address VARCHAR(255) NOT NULL, action VARCHAR(32) NOT NULL, group_name VARCHAR(64) NOT NULL, job_id BIGINT,
            object VARCHAR(255) NOT NULL, old_fields {text}, new_fields {text}) {table})",
        "CREATE INDEX audit_by_job ON audit (job_id)",

        "CREATE TABLE channels (id {id}, fields {text} NOT NULL, sealed_access {text} NOT NULL) {table}",
        "CREATE TABLE silences (id {id}, fields {text} NOT NULL) {table}",
        R"(CREATE TABLE alarms (
            id {id}, raised_at BIGINT NOT NULL, group_id BIGINT NOT NULL, job_id BIGINT, fields {text} NOT NULL,
            channel_id BIGINT NOT NULL, channel_name VARCHAR(64) NOT NULL, recipient VARCHAR(255) NOT NULL,
            state SMALLINT NOT NULL, tries INT NOT NULL, sent_at BIGINT, problem {text}) {table})",
        "CREATE INDEX alarms_by_state ON alarms (state)",
        "CREATE INDEX alarms_by_job ON alarms (job_id)",

        "CREATE TABLE calendars (name VARCHAR(64) NOT NULL PRIMARY KEY, fields {text} NOT NULL) {table}",
        "CREATE TABLE freezes (id {id}, ends_at BIGINT NOT NULL, fields {text} NOT NULL) {table}",
        R"(CREATE TABLE backfills (
            id {id}, group_id BIGINT NOT NULL, is_active SMALLINT NOT NULL, fields {text} NOT NULL) {table})",

        R"(CREATE TABLE import_state (
            id {id}, history_until BIGINT NOT NULL, facts {text} NOT NULL) {table})",
        R"(CREATE TABLE imported_jobs (
            id {id}, revision INT NOT NULL, version BIGINT NOT NULL, added_at BIGINT NOT NULL) {table})",
    };
}

} // namespace

const QList<QStringList> &schemaMigrations()
{
    static const QList<QStringList> migrations{firstSchema()};
    return migrations;
}

} // namespace carillon
