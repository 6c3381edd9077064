# Run by CPack on what it is about to pack: Debian wants a changelog, and it and the manual page compressed.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()
set(share ${CPACK_TEMPORARY_INSTALL_DIRECTORY}/usr/share)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/hangtime/changelog
     "hangtime (${CPACK_PACKAGE_VERSION}) unstable; urgency=low\n\n"
     "  * Built from the project's repository, whose log has the changes.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
execute_process(COMMAND gzip -9n ${share}/doc/hangtime/changelog ${share}/man/man6/hangtime.6 COMMAND_ERROR_IS_FATAL ANY)
