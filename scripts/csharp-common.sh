# shellcheck shell=bash
# What build-csharp and test-csharp share. Source it after common.sh.

# shellcheck disable=SC2034
version=$(sed -n 's/^project(carom VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)

# Version 8 of the SDK carries the reference pack of .NET Standard 2.1. Later ones download it.
need_dotnet() {
  need libicu72
  need_conda build/conda/dotnet dotnet-sdk=8
  export DOTNET_ROOT=$PWD/build/conda/dotnet/lib/dotnet
  export PATH=$DOTNET_ROOT:$PATH DOTNET_CLI_HOME=$PWD/build/csharp/home
  export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false
  export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_EnableDiagnostics=0
  # No build server is left running.
  export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false
  mkdir -p "$DOTNET_CLI_HOME"
}

generate_raw_layer() {
  need nodejs clang
  mkdir -p build/csharp/generated
  node bindings/abi/generate-csharp.js carom/carom.h build/csharp/generated clang -Iinclude
}
