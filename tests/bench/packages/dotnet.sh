#!/usr/bin/env bash
# The column of compare.py for .NET.
set -euo pipefail
project=$(dirname "$0")/dotnet
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1

dotnet build "$project" -c Release --disable-build-servers -v quiet >&2
dotnet "$project/bin/Release/net10.0/Column.dll" "$@"
