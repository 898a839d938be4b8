mdl-profile 1
function main a81a6c5b20871504
  branch 2 1
