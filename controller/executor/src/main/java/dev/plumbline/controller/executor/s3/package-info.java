/** S3 and the stores that speak its protocol, through Amazon's SDK. */
@NullMarked
package dev.plumbline.controller.executor.s3;

import org.jspecify.annotations.NullMarked;
