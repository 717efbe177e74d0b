#!/bin/sh
# Checks the page's JSDoc types. Only this needs Node; building does not.
set -eu
exec npx --yes --package typescript@5.9.3 tsc --project "$(dirname "$0")/tsconfig.json"
