#include "keychain.h"

#include <qt6keychain/keychain.h>

namespace carillon {

namespace {

/// It deletes itself when it is done.
template<class KeychainJob>
KeychainJob *jobFor(const Profile &profile)
{
    auto *job = new KeychainJob("Carillon");
    job->setKey(profile.keychainKey());
    job->setInsecureFallback(false);
    return job;
}

} // namespace

void keepToken(const Profile &profile, const QByteArray &token, const QObject *context, const Callback<> &done)
{
    auto *job = jobFor<QKeychain::WritePasswordJob>(profile);
    job->setTextData(QString::fromLatin1(token));
    QObject::connect(job, &QKeychain::Job::finished, context, [job, done] {
        done(job->error() == QKeychain::NoError ? Result<>() : Error{ErrorCode::Storage, {}, job->errorString()});
    });
    job->start();
}

void fetchToken(const Profile &profile, const QObject *context, const std::function<void(const QByteArray &)> &done)
{
    auto *job = jobFor<QKeychain::ReadPasswordJob>(profile);
    QObject::connect(job, &QKeychain::Job::finished, context, [job, done] { done(job->textData().toLatin1()); });
    job->start();
}

void forgetToken(const Profile &profile)
{
    jobFor<QKeychain::DeletePasswordJob>(profile)->start();
}

} // namespace carillon
