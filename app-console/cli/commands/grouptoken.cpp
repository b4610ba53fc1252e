#include "commandtable.h"

#include "prompt.h"

namespace carillon {

namespace {

Result<> setToken(Invocation &invocation)
{
    const Result<Group> group = invocation.findGroup(invocation.arguments().constFirst());
    if (!group)
        return group.error();
    const bool isGiven = invocation.has("stdin");
    const NewGroupToken request{isGiven ? std::optional(readHiddenLine("Token")) : std::nullopt,
                                invocation.has("keep-previous")};
    const Result<GroupToken> token = invocation.call(&ApiClient::setGroupToken, group->id, request);
    return token ? confirm(token, isGiven ? u"Saved"_s : token->token) : token.error();
}

Result<> retirePrevious(Invocation &invocation)
{
    const Result<Group> group = invocation.findGroup(invocation.arguments().constFirst());
    return group ? confirm(invocation.call(&ApiClient::retirePreviousGroupToken, group->id),
                           "Only the newest token is valid now")
                 : group.error();
}

Result<> removeToken(Invocation &invocation)
{
    const Result<Group> group = invocation.findGroup(invocation.arguments().constFirst());
    return group
        ? confirm(invocation.call(&ApiClient::removeGroupToken, group->id), "The group takes the global token now")
        : group.error();
}

} // namespace

std::vector<Command> groupTokenCommands()
{
    return {{"group-token set",
             {"GROUP"},
             "Give a group an executor token of its own, and print it this once",
             "Executors with another token get no more runs, and their results are refused, unless you keep the "
             "previous one\n"
             "until they have been restarted.",
             {{"keep-previous", "The token that was valid until now stays so."},
              {"stdin", "Read the token from standard input."}},
             setToken},
            {"group-token retire", {"GROUP"}, "End the validity of the previous token", {}, {}, retirePrevious},
            {"group-token remove", {"GROUP"}, "Go back to the global executor token", {}, {}, removeToken}};
}

} // namespace carillon
